// The playground, as `npm run build` has written it, from a server on this computer.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { PLAYGROUND } from "../tools/chromium.js";
import {
  assertFits,
  assertNoMarkup,
  FIXTURES,
  filesIn,
  folderWith,
  MARKUP,
  stackshift,
  texts,
  visit,
  WITH_MARKUP,
} from "./support.js";

const NETWORK = `ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Net:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: 10.0.0.0/16`;
const FLAGS = {
  terraform: ["--to", "terraform"],
  alibaba: ["--to", "terraform", "--cloud", "alibaba"],
  huawei: ["--to", "terraform", "--cloud", "huawei"],
  baidu: ["--to", "terraform", "--cloud", "baidu"],
  ros: ["--to", "ros"],
  tosca: ["--to", "tosca"],
  cos: ["--to", "cos"],
};

const asked = new Set();
const server = createServer((request, response) => {
  asked.add(request.url);
  response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(PLAYGROUND));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const url = `http://127.0.0.1:${server.address().port}/`;
after(() => {
  server.close();
  assert.deepEqual([...asked], ["/"]);
});

const idle = (page) => page.locator(".viewer[aria-busy=false]").waitFor();

async function open(context, options) {
  const page = await visit(context, url, { permissions: ["clipboard-read", "clipboard-write"], ...options });
  await idle(page);
  return page;
}

async function paste(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await idle(page);
}

async function pick(page, label, path, shown) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: label }).click(),
  ]);
  await chooser.setFiles(path);
  await page.locator(".files option", { hasText: shown }).first().waitFor({ state: "attached" });
  await idle(page);
}

async function downloaded(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download ZIP" }).click(),
  ]);
  return Object.fromEntries(
    Object.entries(unzipSync(readFileSync(await download.path()))).map(([path, bytes]) => [path, strFromU8(bytes)]),
  );
}

async function assertAsCommandLine(page, input, target) {
  await page.getByLabel(/^To/).selectOption(target);
  await idle(page);
  const [folder, flags, files] = [folderWith(), FLAGS[target], await downloaded(page)];
  if (flags[1] === "terraform") {
    stackshift(folder, "convert", input, ...flags, "-o", "out");
    assert.deepEqual(files, filesIn(join(folder, "out")), `${input} to ${target}`);
  } else {
    assert.deepEqual(Object.values(files), [stackshift(folder, "convert", input, ...flags)], `${input} to ${target}`);
  }
  return files;
}

test("each example gives the bytes of the command line, on every target", async (context) => {
  const page = await open(context);
  const examples = page.getByLabel("Examples");
  const names = (await examples.locator("option").evaluateAll((all) => all.map((one) => one.value))).slice(1, -1);
  assert.deepEqual(new Set(names.map((name) => name.split("/")[0])), new Set(["ros", "tosca", "cos", "terraform"]));
  for (const name of names) {
    await examples.selectOption(name);
    const input = join(FIXTURES, name, name === "tosca/nested" ? "parent.yml" : "");
    for (const target of Object.keys(FLAGS)) await assertAsCommandLine(page, input, target);
  }
});

test("the result follows each edit, and can be copied", async (context) => {
  const page = await open(context);
  await paste(page, NETWORK);
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("24");
  await idle(page);
  assert.deepEqual(await texts(page, ".result .chosen"), ['cidr_block = "10.0.0.0/24"']);
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const expected = stackshift(
    folderWith({ "in.yml": NETWORK.replace("/16", "/24") }),
    "convert",
    "in.yml",
    "--to",
    "terraform",
  );
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), expected);

  await page.locator(".result .line", { hasText: "alicloud_vpc" }).first().click();
  assert.equal((await texts(page, ".cm-line.chosen"))[0], "Net:");
  await paste(page, 'resource "huaweicloud_vpc" "main" {\n  name = "a"\n  cidr = "10.9.0.0/16"\n}\n');
  await page.getByLabel(/^To/).selectOption("ros");
  await page.locator(".result .line", { hasText: "CidrBlock: 10.9.0.0/16" }).waitFor();
});

test("a bad template shows its error at its line, and the page lives on", async (context) => {
  const page = await open(context);
  await paste(page, `${NETWORK}\n      VpcName: !Ref Nothing\n      Colour: red`);
  assert.match(await page.locator(".cm-line:has-text('Nothing') + .card-frame").innerText(), /undefined-name/);
  assert.ok(await page.getByRole("button", { name: "Copy" }).isDisabled());
  for (const bad of ["[".repeat(5000), `a = ${"(".repeat(5000)}`, "\u0000", ""]) {
    await paste(page, bad);
    assert.deepEqual([await texts(page, ".verdict .badge"), await texts(page, ".alert:visible")], [["Failed"], []]);
  }
  await paste(page, `${NETWORK}\n      Colour: red`);
  assert.deepEqual(await texts(page, ".editor .severity"), ["Loss"]);
  await page.getByRole("button", { name: "Loss" }).click();
  assert.deepEqual(await texts(page, ".editor .severity"), []);
});

test("a folder converts with its nested stacks and its modules", async (context) => {
  const folder = folderWith({
    "stacks/app.yml": "Resources:\n  Site: {Type: 'ALIYUN::ROS::Stack', Properties: {TemplateURL: parts/net.yml}}\n",
    "stacks/parts/net.yml": `${NETWORK}\n      Colour: red\n`,
    "live/prod/main.tf": 'module "net" {\n  source = "../../modules/net"\n}\n',
    "modules/net/main.tf": 'resource "alicloud_vpc" "main" {\n  cidr_block = "10.5.0.0/16"\n}\n',
    "live/prod/terraform.tfstate": "{}",
  });
  const page = await open(context);
  await pick(page, "Open folder", folder, "app.yml");
  assert.ok(!(await texts(page, ".files option")).join().includes("tfstate"));
  assert.ok("modules/site/main.tf" in (await assertAsCommandLine(page, join(folder, "stacks/app.yml"), "terraform")));
  await page.locator(".result .line", { hasText: "10.0.0.0/16" }).click();
  assert.match(await page.getByLabel("File to edit").inputValue(), /parts\/net\.yml$/);
  assert.deepEqual(
    [await texts(page, ".cm-line.chosen"), await texts(page, ".editor .severity")],
    [["CidrBlock: 10.0.0.0/16"], ["Loss"]],
  );

  await page.getByLabel(/^Convert/).selectOption({ index: 1 });
  assert.match(
    (await assertAsCommandLine(page, join(folder, "live/prod"), "huawei"))["modules/net/main.tf"],
    /10\.5\.0\.0/,
  );
});

test("a file keeps its encoding until it is edited", async (context) => {
  const gbk = Buffer.from("d5e2cac7d2bbb8f6b2e2cad4cdf8c2e7", "hex");
  const folder = folderWith({
    "gbk.yml": Buffer.concat([Buffer.from(`${NETWORK}\n      Description: `.replaceAll("\n", "\r\n")), gbk]),
  });
  const page = await open(context);
  await pick(page, "Open files", join(folder, "gbk.yml"), "gbk.yml");
  assert.match((await assertAsCommandLine(page, join(folder, "gbk.yml"), "terraform"))["main.tf"], /这是一个测试网络/);
  assert.match(await page.locator(".editor").innerText(), /assumed-encoding[\s\S]*这是一个测试网络/);
});

test("markup in a template is shown as text", async (context) => {
  const page = await open(context);
  await paste(page, WITH_MARKUP);
  for (const selector of [".cm-line", ".editor .finding", ".result .line"]) {
    assert.ok(
      (await texts(page, selector)).some((text) => text.includes(MARKUP)),
      selector,
    );
  }
  await assertNoMarkup(page);
});

test("the policy refuses a request, from the page and from its worker", async (context) => {
  const page = await open(context);
  // The browser logs each refusal as an error.
  page.removeAllListeners("console");
  const attempt = (address) =>
    fetch(address, { method: "POST", body: "text" }).then(
      () => "sent",
      () => "refused",
    );
  assert.equal(await page.evaluate(attempt, `${url}upload`), "refused");
  assert.equal(await page.workers()[0].evaluate(attempt, `${url}upload`), "refused");
});

test("it is in Chinese and narrow where the browser is", async (context) => {
  const page = await open(context, { locale: "zh-CN", viewport: { width: 360, height: 740 } });
  await paste(page, "Resources: [");
  assert.match(await page.locator(".editor .finding").innerText(), /错误[\s\S]*请修改所示位置的文本/);
  assert.ok(await page.getByRole("button", { name: "下载 ZIP" }).isVisible());
  await assertFits(page);
});
