// The HTML report, opened from disk.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  assertFits,
  assertNoMarkup,
  FIXTURES,
  folderWith,
  isInSight,
  MARKUP,
  stackshift,
  texts,
  visit,
  WITH_MARKUP,
} from "./support.js";

const padding = Array.from({ length: 30 }, (_, number) => `  Other${number}: {Type: 'ALIYUN::ECS::VPC'}`).join("\n");
const TEMPLATE = `ROSTemplateFormatVersion: '2015-09-01'
Metadata: {ALIYUN::ROS::Interface: {}}
Parameters:
  Zone: {Type: String, Description: Where it runs}
Resources:
  Net:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: 10.0.0.0/16
      Descripton: typo
${padding}
  Subnet:
    Type: ALIYUN::ECS::VSwitch
    Properties:
      VpcId: !Ref Net
      ZoneId: !Ref Zone
      CidrBlock: 10.0.1.0/24
  Odd:
    Type: ALIYUN::NO::Such
    DependsOn: Subnet
`;

function report(context, folder, args, options) {
  stackshift(folder, ...args, "--report", "r.html");
  return visit(context, pathToFileURL(join(folder, "r.html")).href, options);
}

function reportOn(context, template, options, ...flags) {
  return report(
    context,
    folderWith({ "in.yml": template }),
    ["convert", "in.yml", "--to", "terraform", "-o", "out", ...flags],
    options,
  );
}

const line = (page, side, text) => page.locator(`.${side} .line`, { hasText: text }).first();
const tab = (page, name) => page.getByRole("tab", { name });

test("a resource and a property lead to their result, and back", async (context) => {
  const page = await reportOn(context, TEMPLATE);
  await line(page, "source", "Subnet:").click();
  const block = await texts(page, ".result .chosen");
  assert.deepEqual([block[0], block.at(-1), block.length], ['resource "alicloud_vswitch" "subnet" {', "}", 5]);
  assert.ok(await isInSight(page.locator(".result .chosen").first()));

  await line(page, "source", "10.0.1.0/24").click();
  assert.deepEqual(await texts(page, ".result .chosen"), ['cidr_block = "10.0.1.0/24"']);
  await line(page, "result", "10.0.0.0/16").click();
  assert.deepEqual(await texts(page, ".source .chosen"), ["CidrBlock: 10.0.0.0/16"]);
  assert.ok(await isInSight(page.locator(".source .chosen")));

  await line(page, "source", "Descripton").click();
  assert.deepEqual(await texts(page, ".result .chosen"), []);
  assert.equal((await texts(page, ".result .context"))[0], 'resource "alicloud_vpc" "net" {');
  await line(page, "source", "Odd:").click();
  assert.deepEqual(await texts(page, ".hint [role=status]"), ["This line has no counterpart."]);
});

test("findings stand at their lines, with their help, and are filtered", async (context) => {
  const page = await reportOn(context, TEMPLATE);
  const card = page.locator(".source .line:has-text('Descripton') + .finding");
  assert.match(await card.innerText(), /unmapped-property[\s\S]*did you mean Description\?/);
  assert.deepEqual(await texts(page, ".source .severity"), ["Loss", "Loss"]);
  await page.getByRole("button", { name: "Note" }).click();
  await page.getByRole("button", { name: "Loss" }).click();
  assert.deepEqual(new Set(await texts(page, ".source .severity")), new Set(["Note"]));

  await page.getByRole("button", { name: "Loss" }).click();
  await tab(page, "Findings").click();
  await page.getByRole("button", { name: /^Odd, line/ }).click();
  assert.ok(await isInSight(line(page, "source", "Odd:")));
});

test("the graph has each status, and leads to the code", async (context) => {
  const page = await reportOn(context, TEMPLATE);
  await tab(page, "Graph").click();
  assert.deepEqual(
    [await texts(page, ".node.incomplete .title"), await texts(page, ".node.dropped .title")],
    [["Net"], ["Odd"]],
  );
  const [net, subnet] = ["Net", "Subnet"].map((name) => page.getByRole("button", { name: new RegExp(`^${name},`) }));
  assert.ok((await net.boundingBox()).x < (await subnet.boundingBox()).x);
  await subnet.click();
  assert.equal((await texts(page, ".result .chosen"))[0], 'resource "alicloud_vswitch" "subnet" {');
  assert.ok(
    (await isInSight(line(page, "source", "Subnet:"))) && (await isInSight(page.locator(".result .chosen").first())),
  );
});

test("a move lists its inputs and its cutover", async (context) => {
  const args = ["check", join(FIXTURES, "ros/three-tier.yml"), "--to", "terraform", "--cloud", "huawei"];
  const page = await report(context, folderWith(), args);
  await tab(page, "Inputs").click();
  assert.match(
    await page.locator(".panel tr", { hasText: "database_password" }).innerText(),
    /secret\s+DatabasePassword/,
  );
  await tab(page, "Cutover").click();
  assert.ok((await texts(page, ".panel h3")).includes("Data to copy"));
});

test("a resource leads to itself before the look-ups for it", async (context) => {
  const args = ["check", join(FIXTURES, "ros/three-tier.yml"), "--to", "terraform", "--cloud", "huawei"];
  const page = await report(context, folderWith(), args);
  await line(page, "source", /^ {2}Web:$/).click();
  assert.ok(await isInSight(line(page, "result", 'resource "huaweicloud_compute_instance" "web"')));
  await page.getByRole("button", { name: "Next place" }).click();
  assert.ok(await isInSight(line(page, "result", 'data "huaweicloud_compute_flavors" "web"')));
});

test("markup in a template is shown as text", async (context) => {
  const folder = folderWith({ "<b id=injected>.yml": WITH_MARKUP, "other.yml": TEMPLATE });
  const page = await report(context, folder, ["check", ".", "--to", "terraform"]);
  await assertNoMarkup(page);
  await page.getByRole("link", { name: "<b id=injected>.yml" }).click();
  for (const selector of [".source .line", ".source .finding", ".result .line"]) {
    await page.locator(selector, { hasText: MARKUP }).first().waitFor();
  }
  for (const name of ["Findings", "Graph", "Inputs"]) {
    await tab(page, name).click();
    assert.match(await page.locator(".panel").textContent(), name === "Inputs" ? /a < b/ : /<img src=x/);
    await assertNoMarkup(page);
  }
});

test("a batch opens with an overview that can be searched", async (context) => {
  const clean = "Resources: {Net: {Type: 'ALIYUN::ECS::VPC'}}";
  const folder = folderWith({ "in/lossy.yml": TEMPLATE, "in/clean.yml": clean, "in/broken.yml": "Resources: [" });
  const page = await report(context, folder, ["check", "in", "--to", "terraform"]);
  const listed = () => texts(page, ".templates tr:visible a");
  assert.deepEqual(await texts(page, ".card strong"), ["3", "33%", "97%"]);
  await page.getByRole("searchbox").fill("vswitch");
  assert.deepEqual(await listed(), ["lossy.yml"]);
  await page.getByRole("searchbox").fill("");
  await page.getByRole("button", { name: "syntax" }).click();
  assert.deepEqual(await listed(), ["broken.yml"]);

  await page.getByRole("link", { name: "broken.yml" }).click();
  assert.match(await page.locator(".source .finding").innerText(), /syntax/);
  await page.goBack();
  await page.locator(".overview").waitFor();
  assert.deepEqual(await listed(), ["broken.yml"]);
});

test("a project shows the order of apply", async (context) => {
  const page = await report(context, folderWith(), ["project", join(FIXTURES, "project/project.yml"), "-o", "out"]);
  assert.match((await texts(page, ".overview ol li"))[0], /^live\/\w+\/net$/);
  await page.getByRole("link", { name: "net.yml" }).click();
  await line(page, "result", 'resource "alicloud_vpc"').waitFor();
});

test("it works by keyboard", async (context) => {
  const page = await reportOn(context, TEMPLATE);
  const press = async (key, times = 1) => {
    for (let time = 0; time < times; time++) await page.keyboard.press(key);
  };
  await press("Tab", 5);
  await press("ArrowDown", 9);
  assert.deepEqual(await texts(page, ".result .chosen"), ['cidr_block = "10.0.0.0/16"']);
  await press("Tab", 3);
  await press("ArrowRight", 2);
  await press("Tab", 2);
  await press("Enter");
  assert.equal((await texts(page, ".source .chosen"))[0], "Net:");
});

test("it is in Chinese, dark and narrow where the browser is", async (context) => {
  const page = await reportOn(context, TEMPLATE, {
    locale: "zh-CN",
    colorScheme: "dark",
    viewport: { width: 360, height: 740 },
  });
  await page.locator(".source .finding summary").first().click();
  assert.match(await page.locator(".source .finding").first().innerText(), /丢失[\s\S]*该属性在目标中没有对应项/);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(15, 19, 25)");
  const [source, result] = [
    await page.locator(".side.source").boundingBox(),
    await page.locator(".side.result").boundingBox(),
  ];
  assert.ok(source.width === 360 && result.y > source.y);
  await assertFits(page);
});
