// The page's only way to the jobs. Every address is relative, and so carries the secret.

const MILLISECONDS_BETWEEN_REPORTS = 400;
const FORBIDDEN = 403;

/** Problems that the user can mend. */
export class Refusal extends Error {
  constructor(problems) {
    super(problems.map((problem) => problem.text).join(" "));
    this.problems = problems;
  }
}

/** The server has gone, or another has taken its place. */
export class Stopped extends Error {}

export function isAbort(error) {
  return error?.name === "AbortError";
}

/** Runs a job. `onProgress` is told of slow work, with the parts done and in all where those are known. */
export async function call(name, asked = {}, { signal, onProgress } = {}) {
  const ticket = crypto.randomUUID();
  let isWaiting = true;
  async function report() {
    if (!isWaiting) return;
    const { progress } = await request(`tasks/${ticket}`, { signal });
    if (!isWaiting) return;
    onProgress(progress);
    setTimeout(report, MILLISECONDS_BETWEEN_REPORTS);
  }
  if (onProgress) setTimeout(report, MILLISECONDS_BETWEEN_REPORTS);
  try {
    const headers = { "Content-Type": "application/json", "Printkit-Task": ticket };
    return await request(`calls/${name}`, { method: "POST", headers, body: JSON.stringify(asked), signal });
  } finally {
    isWaiting = false;
  }
}

/** Like `call`, but a refusal is given back as `problems`. */
export async function attempt(name, asked, options) {
  try {
    return await call(name, asked, options);
  } catch (error) {
    if (error instanceof Refusal) return { problems: error.problems, isRefused: true };
    throw error;
  }
}

/** Hands the server a class list to hold in memory, and gives its ticket. */
export async function upload(name, content) {
  const answer = await request(`uploads?${new URLSearchParams({ name })}`, { method: "POST", body: content });
  return answer.upload;
}

export function iconCodes() {
  return request("fonts/icons.json");
}

export async function isRunning() {
  try {
    await request("tasks/none");
    return true;
  } catch {
    return false;
  }
}

export function pageAddress(ticket, file, page, width) {
  return `previews/${ticket}/${file}/pages/${page}/${width}.jpg`;
}

export function previewAddress(ticket, file, name) {
  return `previews/${ticket}/${file}/${encodeURIComponent(name)}`;
}

export function handoutAddress(name, archive = "") {
  return ["handouts", archive, name].filter(Boolean).map(encodeURIComponent).join("/");
}

/**
 * Gives a function that starts a new round of work and returns its signal. That abandons the round before,
 * on the server too, so a slow answer can never land on top of a newer one.
 */
export function rounds(untilLeft) {
  let current = new AbortController();
  untilLeft.addEventListener("abort", () => current.abort());
  return () => {
    current.abort();
    if (!untilLeft.aborted) current = new AbortController();
    return current.signal;
  };
}

async function request(address, options = {}) {
  let response;
  let answer;
  try {
    response = await fetch(address, options);
    if (response.status !== FORBIDDEN) answer = await response.json();
  } catch {
    // It is told apart below.
  }
  options.signal?.throwIfAborted();
  if (!answer) throw new Stopped();
  if (!response.ok) throw new Refusal(answer.problems);
  return answer;
}
