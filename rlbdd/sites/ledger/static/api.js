// The server, and who is signed in.

import { navigate } from "./router.js";
import { toast } from "./widgets/toast.js";

export const TOKEN_KEY = "X-NINJA-TOKEN";
export const session = { user: null, company: null };

export class ApiError extends Error {
  constructor(status, answer) {
    super(answer.message);
    this.status = status;
    this.errors = answer.errors;
  }
}

export async function request(method, path, body, headers = {}) {
  let response, answer;
  try {
    response = await fetch(`/api/v1/${path}`, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        "Content-Type": "application/json",
        "X-Requested-With": "XMLHttpRequest",
        "X-API-TOKEN": localStorage.getItem(TOKEN_KEY) ?? "",
        ...headers,
      },
    });
    answer = await response.json();
  } catch {
    throw new ApiError(0, { message: "The server did not answer" });
  }
  if (!response.ok) throw new ApiError(response.status, answer);
  return answer;
}

export const getOne = async (entity, id) => (await request("GET", `${entity}/${id}`)).data;

export async function getAll(entity, query = {}) {
  const parameters = new URLSearchParams({ status: "active", per_page: 5000, ...query });
  return (await request("GET", `${entity}?${parameters}`)).data;
}

export function signIn({ data: [{ user, company, token }] }) {
  localStorage.setItem(TOKEN_KEY, token.token);
  Object.assign(session, { user, company });
}

export function signOut() {
  localStorage.clear();
  location.assign("/login");
}

/** Tell the user about a failed call. Any other error is a bug, and stays uncaught. */
export function report(error) {
  if (!(error instanceof ApiError)) throw error;
  if (error.status === 403 || error.status === 429) signOut();
  else if (error.status === 404) navigate("/not_found", { replace: true });
  else toast(Object.values(error.errors ?? {})[0]?.[0] ?? "Something went wrong", "red");
}

/** Make a change behind a "Processing" toast. Resolves to the answer, or null if it failed. */
export async function change(send, message, form) {
  const processing = toast("Processing...", "grey");
  form?.showErrors({});
  try {
    const answer = await send();
    toast(message, "green");
    return answer;
  } catch (error) {
    processing.remove();
    if (form && error.errors) form.showErrors(error.errors);
    else report(error);
    return null;
  }
}

/** Create or update the form's record. Resolves to the stored record, or null. */
export async function saveRecord(entity, form) {
  const { id } = form.record;
  const send = () => request(id ? "PUT" : "POST", id ? `${entity}/${id}` : entity, form.record);
  const message = `Successfully ${id ? "updated" : "created"} ${entity.slice(0, -1)}`;
  return (await change(send, message, form))?.data ?? null;
}

export async function saveCompany(form) {
  const send = () => request("PUT", `companies/${session.company.id}`, form.record);
  const answer = await change(send, "Successfully updated settings", form);
  if (answer) session.company = answer.data;
  return Boolean(answer);
}
