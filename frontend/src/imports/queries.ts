import { useInfiniteQuery, useMutation } from '@tanstack/react-query';
import {
  api,
  ApiError,
  bytesBody,
  call,
  ensureUser,
  refetchFresh,
  useLiveRefetch,
  useUser,
  type Schemas,
} from '../api';
import type { paths } from '../api/schema';
import { toastError } from '../ui';

export type Import = Schemas['Import'];
export type Choices = Omit<
  paths['/imports']['post']['requestBody']['content']['application/json'],
  'file_name' | 'size'
>;

/** Everything that an import changes is under this key. */
export const IMPORTS = ['imports'];
const CHUNK_BYTES = 4 * 1024 * 1024;
const RETRIES = 8;
const POLL_MS = 3000;

export const isAtWork = ({ status }: Import): boolean => ['queued', 'running', 'undoing'].includes(status);

export function useImports(path: '/imports' | '/admin/imports') {
  useLiveRefetch('import', IMPORTS);
  return useInfiniteQuery({
    queryKey: [...IMPORTS, path],
    queryFn: ({ pageParam }) => call(api.GET(path, { params: { query: { cursor: pageParam } } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next ?? undefined,
    select: ({ pages }) => pages.flatMap((page) => page.imports),
    refetchInterval: ({ state }) => Boolean(state.data?.pages[0].imports.some(isAtWork)) && POLL_MS,
    enabled: Boolean(useUser()),
  });
}

/** The same file, sent again after a lost connection or a reload, goes on from where it stopped. */
async function upload({ file, ...choices }: Choices & { file: File }): Promise<void> {
  await ensureUser();
  const body = { ...choices, file_name: file.name, size: file.size, fingerprint: String(file.lastModified) };
  let batch = await call(api.POST('/imports', { body }));
  while (batch.status === 'uploading') {
    const params = { path: { id: batch.id }, query: { offset: batch.received } };
    const chunk = file.slice(batch.received, batch.received + CHUNK_BYTES);
    batch = await call(api.PUT('/imports/{id}/file', { params, ...bytesBody(chunk) }));
    void refetchFresh(IMPORTS);
  }
}

export function useUpload() {
  return useMutation({
    mutationFn: upload,
    retry: (failures, error) => failures < RETRIES && error instanceof ApiError && error.passing,
  });
}

export function useImportAction({ id }: Import) {
  return useMutation({
    mutationFn: (action: 'run' | 'cancel' | 'undo') =>
      call(api.POST(`/imports/{id}/${action}`, { params: { path: { id } } })),
    onSuccess: () => refetchFresh(IMPORTS),
    onError: toastError,
  });
}
