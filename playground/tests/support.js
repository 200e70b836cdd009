// What the browser tests share. They need the binary that $STACKSHIFT names, or else that of `cargo build`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { launch } from "../tools/chromium.js";

export const FIXTURES = fileURLToPath(new URL("../../fixtures", import.meta.url));
const BINARY = process.env.STACKSHIFT ?? join(FIXTURES, "../target/debug/stackshift");

export const MARKUP = "</script><img src=x onerror=alert(1)><b id=injected>";
export const WITH_MARKUP = `ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Name: {Type: String, Description: 'a < b ${MARKUP}'}
Resources:
  '${MARKUP}':
    Type: ALIYUN::ECS::VPC
    Properties:
      VpcName: !Ref Name
      Description: '${MARKUP}'
      '${MARKUP}': 1
`;

const scratch = mkdtempSync(join(tmpdir(), "stackshift-"));
let browser;
before(async () => {
  browser = await launch();
});
after(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

/** A new folder with these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, "case-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Each file below a folder with its text, but for the hidden records. */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(
    paths.filter((path) => !path.startsWith(".")).map((path) => [path, readFileSync(join(folder, path), "utf8")]),
  );
}

export function stackshift(folder, ...args) {
  const { status, stdout, stderr, error } = spawnSync(BINARY, args, { cwd: folder, encoding: "utf8" });
  assert.ok([0, 1, 3].includes(status), error ?? stderr);
  return stdout;
}

/** Opens a page. The test fails if that asks for anything else, has an error, or opens an alert. */
export async function visit(test, url, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1300, height: 800 }, locale: "en-GB", ...options });
  const page = await context.newPage();
  const surprises = [];
  context.on(
    "request",
    (request) => request.url() === url || request.url().startsWith("blob:") || surprises.push(request.url()),
  );
  page.on("pageerror", (error) => surprises.push(error.message));
  page.on("console", (message) => message.type() === "error" && surprises.push(message.text()));
  page.on("dialog", (dialog) => {
    if (dialog.type() === "alert") surprises.push("an alert");
    dialog.accept();
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(surprises, []);
  });
  await page.goto(url);
  return page;
}

/** The texts of the elements, with single spaces. */
export async function texts(page, selector) {
  return (await page.locator(selector).allTextContents()).map((text) => text.trim().replace(/\s+/g, " "));
}

export function isInSight(locator) {
  return locator.evaluate((element) => {
    const { x, y, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + 20, y + Math.min(height, 19) / 2));
  });
}

export async function assertNoMarkup(page) {
  assert.equal(await page.locator("img[src=x], #injected").count(), 0);
}

export async function assertFits(page) {
  const widths = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("main")].map((element) => element.scrollWidth),
  );
  assert.ok(Math.max(...widths) <= page.viewportSize().width, String(widths));
}
