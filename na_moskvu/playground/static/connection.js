// Talking to the playground. The page's own query (?user=…) says whose chat this is.

const RECONNECT_MILLISECONDS = 1000;

/** Report every change of the chat, and keep reconnecting for as long as the page is open. */
export function follow(onChange, onLost) {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const socket = new WebSocket(`${scheme}://${location.host}/page/feed${location.search}`);
  socket.addEventListener("message", (event) => onChange(JSON.parse(event.data)));
  socket.addEventListener("close", () => {
    onLost();
    setTimeout(() => follow(onChange, onLost), RECONNECT_MILLISECONDS);
  });
}

/** Throws an error whose message is fit to show. */
export async function post(action, body) {
  const response = await fetch(`/page/${action}${location.search}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new Error("Нет связи. Проверьте, запущен ли бот.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
