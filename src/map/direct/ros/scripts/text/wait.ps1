$share = [math]::Ceiling({{count}} / {{servers}})
$deadline = (Get-Date).AddSeconds({{timeout}})
while ($true) {
  $seen = @(Get-Content '{{place}}' -ErrorAction SilentlyContinue)
  $failures = $seen -match 'status[\\" ]*:[\\" ]*FAILURE'
  if ($failures) { $failures; exit 1 }
  if ($seen.Count -ge $share) { exit 0 }
  if ((Get-Date) -ge $deadline) { "Timed out with $($seen.Count) of $share signals."; exit 1 }
  Start-Sleep 1
}
