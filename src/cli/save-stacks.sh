#!/bin/sh
# Saves the running ROS stacks of an account into this folder, and writes project.yml for `stackshift project`.
#
# Usage: sh save-stacks.sh REGION...
#
# It only reads from the account, by the `aliyun` command and its current profile, and needs `jq`.
# Each region becomes an environment. Secret parameters are saved as masks.
set -eu
[ $# -gt 0 ] || { echo "usage: sh $0 REGION..." >&2; exit 2; }
[ ! -e project.yml ] || { echo "project.yml exists; run this in an empty folder" >&2; exit 1; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

ros() {
  action=$1
  shift
  aliyun ros "$action" --RegionId "$region" "$@" </dev/null
}

# Prints the name and the id of each stack that is no part of another.
list_stacks() {
  page=1
  while :; do
    ros ListStacks --PageSize 50 --PageNumber $page >"$work/page"
    jq -r '.Stacks[] | select(.Status != "DELETE_COMPLETE") | "\(.StackName) \(.StackId)"' "$work/page"
    [ $((page * 50)) -lt "$(jq .TotalCount "$work/page")" ] || break
    page=$((page + 1))
  done
}

printf 'version: 1\nstacks:\n' >"$work/project"
mkdir -p templates
for region; do
  mkdir -p "$region"
  list_stacks >"$work/stacks"
  while read -r name id; do
    case $name in
      *[!A-Za-z0-9_-]*) echo "skipped $id, whose name cannot be that of a file" >&2; continue ;;
    esac
    key=$name
    [ ! -e "templates/$key.yml" ] || key=$name-$region
    ros GetTemplate --StackId "$id" >"$work/template"
    jq -r .TemplateBody "$work/template" >"templates/$key.yml"
    ros GetStack --StackId "$id" >"$region/$name.json"
    ros ListStackResources --StackId "$id" >"$region/$name-resources.json"
    cat >>"$work/project" <<END
  "$key":
    template: templates/$key.yml
    environments:
      $region: {name: "$name", region: $region, params: $region/$name.json, import: $region/$name-resources.json}
END
    echo "saved $name of $region"
  done <"$work/stacks"
done
mv "$work/project" project.yml
