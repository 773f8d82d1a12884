// Wires the page together: what each touch does, and what each change of the chat redraws.

import { scrollToBottom, showMessages } from "./chat.js";
import { follow, post } from "./connection.js";
import { byId, element } from "./dom.js";
import { isSafeAddress } from "./entities.js";
import { showPicture, showPopup, showToast } from "./overlays.js";

const input = byId("input");
const unanswered = new WeakMap();
let commands = [];

function showChat({ title, description, commands: menu, order, messages }) {
  const empty = order.length === 0;
  commands = menu;
  document.title = byId("title").textContent = title;
  byId("description").textContent = description;
  byId("intro").hidden = !(empty && description);
  byId("start").hidden = !empty;
  byId("composer").hidden = empty;
  byId("menu").hidden = commands.length === 0;
  showMessages(order, messages);
  showConnection("online", "бот");
}

function showConnection(state, label) {
  if (document.body.dataset.connection === state) return;
  document.body.dataset.connection = state;
  byId("connection").textContent = label;
}

function showCommands(offered) {
  const items = offered.map(({ command, description }) =>
    element(
      "button",
      { type: "button", role: "menuitem", "data-command": `/${command}` },
      element("span", { class: "about" }, description),
      element("span", { class: "name" }, `/${command}`),
    ),
  );
  byId("commands").replaceChildren(...items);
  byId("commands").hidden = items.length === 0;
  byId("menu").setAttribute("aria-expanded", items.length > 0);
}

function suggestCommands() {
  const typed = input.value.toLowerCase();
  showCommands(commands.filter(({ command }) => typed && `/${command}`.startsWith(typed)));
}

async function send(text) {
  showCommands([]);
  scrollToBottom();
  try {
    await post("send", { text });
    return true;
  } catch (error) {
    showToast(error.message);
    return false;
  }
}

async function sendTyped(event) {
  event.preventDefault();
  const text = input.value;
  if (!text.trim()) return;
  input.value = "";
  if (!(await send(text))) input.value = text + input.value;
}

function countUnanswered(button, change) {
  unanswered.set(button, (unanswered.get(button) ?? 0) + change);
  button.setAttribute("aria-busy", unanswered.get(button) > 0);
}

async function tap(button) {
  const { data, url } = button.dataset;
  if (isSafeAddress(url)) {
    window.open(url, "_blank", "noopener,noreferrer");
    return;
  }
  countUnanswered(button, +1);
  try {
    const message = Number(button.closest(".message").dataset.id);
    const { answered, text, alert } = await post("tap", { message, data });
    if (!answered) showToast("Бот не отвечает.");
    else if (text) (alert ? showPopup : showToast)(text);
  } catch (error) {
    showToast(error.message);
  } finally {
    countUnanswered(button, -1);
  }
}

function runCommand(node, event) {
  event.preventDefault();
  if (node.closest("#commands") && input.value.startsWith("/")) input.value = "";
  send(node.dataset.command);
}

function toggleFold(node) {
  node.setAttribute("aria-expanded", node.getAttribute("aria-expanded") === "false");
}

function toggleTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme
    ? dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
  localStorage.setItem("theme", dataset.theme);
}

// The first selector that matches wins.
const CLICKS = {
  "[data-command]": runCommand,
  ".keyboard button": tap,
  ".photo": (photo) => showPicture(photo.querySelector("img").src),
  ".text [aria-expanded]": toggleFold,
  "#menu": () => showCommands(byId("commands").hidden ? commands : []),
  "#start": () => send("/start"),
  "#theme": toggleTheme,
  "#scroller": () => showCommands([]),
};

document.addEventListener("click", (event) => {
  const selector = Object.keys(CLICKS).find((each) => event.target.closest(each));
  if (selector) CLICKS[selector](event.target.closest(selector), event);
});
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape") showCommands([]);
  if (key === "Enter" && target.matches(".text [aria-expanded]")) toggleFold(target);
});
input.addEventListener("input", suggestCommands);
byId("composer").addEventListener("submit", sendTyped);

follow(showChat, () => showConnection("lost", "нет связи, подключаемся…"));
document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
