import { QueryClient } from '@tanstack/react-query';
import createClient from 'openapi-fetch';
import { ApiError } from './errors';
import type { components, paths } from './schema';

export type Schemas = components['schemas'];

export const API_ROOT = '/api/v1';
const RETRIES = 2;

export const api = createClient<paths>({ baseUrl: API_ROOT });

interface Reply<Data> {
  data?: Data;
  error?: unknown;
  response: Response;
}

function refusal({ error, response }: Reply<unknown>): ApiError {
  const body = (typeof error === 'object' && error ? error : {}) as {
    error?: { code: string; message: string };
  };
  const code = body.error?.code ?? (response.status >= 500 ? 'unreachable' : 'unexpected');
  return new ApiError(response.status, code, body.error?.message ?? '', body);
}

/** The reply's data, or a thrown `ApiError`: `await call(api.GET('/bots'))`. */
export async function call<Data>(request: Promise<Reply<Data>>): Promise<Data> {
  const reply = await request.catch((error: unknown) => {
    if (error instanceof DOMException && error.name === 'AbortError') throw error;
    throw new ApiError(0, 'unreachable', '');
  });
  if (reply.response.ok) return reply.data as Data;
  // The session has ended, perhaps from another device: find out who we are now.
  if (reply.response.status === 401)
    void queryClient.invalidateQueries({ queryKey: ['me'] }, { cancelRefetch: false });
  throw refusal(reply);
}

/** The options of a request whose body is a file's bytes. */
export function bytesBody(body: Blob) {
  return { body, bodySerializer: () => body, headers: { 'Content-Type': 'application/octet-stream' } };
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // A club's site on a local network is reachable even when the browser believes that it is offline.
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < RETRIES && error instanceof ApiError && error.passing,
    },
    mutations: { networkMode: 'always' },
  },
});
