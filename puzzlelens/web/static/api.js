// The server. Each answer is a stream of events, one JSON object to a line, ending in "done" or a "failure".

const LOST = {
  type: "failure",
  message: "the server cannot be reached: is puzzlelens serve still running?",
  again: true,
};

export async function setup() {
  return (await fetch("api/setup")).json();
}

export function read(file, { password = "", ...query }, signal) {
  const search = new URLSearchParams({ name: file.name.slice(-200), ...query });
  return events(`api/read?${search}`, { body: file, headers: { "X-Password": encodeURIComponent(password) }, signal });
}

export function correct(request, signal) {
  return events("api/correct", { body: JSON.stringify(request), signal });
}

export function checkKey(request) {
  return events("api/key", { body: JSON.stringify(request) });
}

/** Never throws. After an abort it yields nothing more. */
async function* events(path, request) {
  try {
    const response = await fetch(path, { method: "POST", ...request });
    if (!response.ok) {
      yield { ...(await response.json()), again: response.status !== 413 };
      return;
    }
    for await (const line of lines(response.body)) {
      if (request.signal?.aborted) return;
      yield JSON.parse(line);
    }
  } catch {
    if (!request.signal?.aborted) yield LOST;
  }
}

async function* lines(body) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const parts = decoder.decode(chunk.value, { stream: true }).split("\n");
    parts[0] = rest + parts[0];
    rest = parts.pop();
    yield* parts;
  }
}
