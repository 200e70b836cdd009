// Starts the playground.

import { h } from "../../viewer/dom.js";
import { words } from "../../viewer/words.js";
import { Library } from "./library.js";
import { Playground } from "./playground.js";
import { pageWords } from "./words.js";

document.documentElement.lang = words.language;
document.title = pageWords.title;
const header = document.querySelector("header") as HTMLElement;
header.append(h("span", { class: "privacy" }, pageWords.privacy));

const library = new Library();
library.call("explanations").then(
  (explanations) => new Playground(library, explanations, header),
  (error) => header.after(h("p", { class: "alert error", role: "alert" }, pageWords.failed(String(error)))),
);
