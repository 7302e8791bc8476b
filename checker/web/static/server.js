// Talks to `casus serve`. What comes back is HTML from its templates, in which users' text is already escaped.

const GONE = `<div class="answer failure" role="alert"><h2>Casus Belli is not running</h2>
  <p>Start it again as you did before, and leave this page open. It will go on by itself, and your turn is kept.</p></div>`;

export function formOf(fields) {
  const body = new FormData();
  for (const [name, value] of fields) body.append(name, value);
  return body;
}

/** GET the address or, given `fields` as pairs, POST to it. Never rejects. */
export async function send(address, fields) {
  const body = fields && formOf(fields);
  try {
    const response = await fetch(address, { method: body ? "POST" : "GET", body, headers: { "X-Fragment": "yes" } });
    return { ok: response.ok, status: response.status, text: await response.text() };
  } catch {
    return { ok: false, status: 0, text: GONE };
  }
}
