// Talks to `casus serve`. What comes back is HTML from its templates, in which users' text is already escaped.

const GONE = `<div class="answer failure" role="alert"><h2>No answer</h2>
  <p>Is <code>casus serve</code> still running? Start it again, and reload this page.</p></div>`;

/** GET the address or, given `fields` as pairs, POST to it. Never rejects. */
export async function send(address, fields) {
  const body = fields && new FormData();
  for (const [name, value] of fields ?? []) body.append(name, value);
  try {
    const response = await fetch(address, { method: body ? "POST" : "GET", body, headers: { "X-Fragment": "yes" } });
    return { ok: response.ok, status: response.status, text: await response.text() };
  } catch {
    return { ok: false, status: 0, text: GONE };
  }
}
