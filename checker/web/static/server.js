// Talks to `casus serve`. What comes back is HTML from its templates, in which users' text is already escaped.

const failure = (heading, advice) => `<div class="answer failure" role="alert"><h2>${heading}</h2><p>${advice}</p></div>`;
const KEPT = "Leave this page open. It will go on by itself, and your draft is kept.";
const GONE = failure("Casus Belli is not running, or cannot be reached", `If you started it, start it again as before. ${KEPT}`);

export function formOf(fields) {
  const body = new FormData();
  for (const [name, value] of fields) body.append(name, value);
  return body;
}

/** GET the address or, given `fields` as pairs, POST to it. It never rejects. Status 0 means that we did not answer. */
export async function send(address, fields) {
  const body = fields && formOf(fields);
  try {
    const response = await fetch(address, { method: body ? "POST" : "GET", body, headers: { "X-Fragment": "yes" } });
    if (response.headers.has("X-Casus")) return { ok: response.ok, status: response.status, text: await response.text() };
    return { ok: false, status: 0, text: failure(`Casus Belli did not answer (error ${response.status})`, KEPT) };
  } catch {
    return { ok: false, status: 0, text: GONE };
  }
}
