// The server. Each answer is a stream of events, one JSON object to a line.
// It ends in "done", or in a "failure" that says whether to try `again`.

export const LOST = {
  type: "failure",
  message: "the server cannot be reached: is puzzlelens serve still running?",
  again: true,
};

let known = null;

/** The genres and limits, or null if the server does not answer. The next call then asks again. */
export async function setup() {
  known ??= await fetch("api/setup")
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  return known;
}

export const read = (file, query, signal) => onFile("read", file, query, signal);
export const page = (file, query, signal) => onFile("page", file, query, signal);
export const correct = (request, signal) => events("api/correct", { body: JSON.stringify(request), signal });
export const checkKey = (request) => events("api/key", { body: JSON.stringify(request) });
export const hint = (request) => events("api/hint", { body: JSON.stringify(request) });
export const grade = (request, photo) =>
  events("api/grade", { body: new Blob([JSON.stringify(request), "\n", photo]) });

/** The first event of a type, or else the first failure. */
export async function first(type, stream) {
  let found, failure;
  for await (const event of stream) {
    if (event.type === type) found ??= event;
    else if (event.type === "failure") failure ??= event;
  }
  return found ?? failure;
}

function onFile(route, body, { password = "", ...query }, signal) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value != null && `${value}`));
  return events(`api/${route}?${search}`, { body, headers: { "X-Password": encodeURIComponent(password) }, signal });
}

/** Never throws. After an abort it yields nothing more. */
async function* events(path, request) {
  // A browser that is refused in the middle of an upload sees only a broken connection.
  if (request.body.size > known?.upload_bytes) {
    yield { type: "failure", message: `the file is too large: the limit is ${known.upload_bytes / 2 ** 20} MB` };
    return;
  }
  let last = null;
  try {
    const response = await fetch(path, { method: "POST", ...request });
    if (!response.ok) {
      yield { ...(await response.json()), again: ![400, 413].includes(response.status) };
      return;
    }
    for await (const line of lines(response.body)) {
      if (request.signal?.aborted) return;
      yield (last = JSON.parse(line));
    }
  } catch {
    // The missing end is reported below.
  }
  if (!request.signal?.aborted && last?.type !== "done" && !last?.again) yield LOST;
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
