import { useMutation, useQuery } from '@tanstack/react-query';
import { api, ApiError, bytesBody, call, queryClient, type Schemas } from '../api';

type Load = Schemas['PuzzleLoad'];

const KEY = ['admin', 'puzzle-load'];
const CHUNK_BYTES = 4 * 1024 * 1024;
const POLL_MS = 1000;
const RETRIES = 8;

const fetchLoad = () => call(api.GET('/admin/puzzle-load'));
const show = (reply: { load: Load | null }) => queryClient.setQueryData(KEY, reply);

/** Sends the rest of the file. A load of the same name and size that stopped half way is carried on. */
async function upload(file: File): Promise<void> {
  let reply = await fetchLoad();
  const { load: last } = reply;
  if (last?.status !== 'uploading' || last.file_name !== file.name || last.size_bytes !== file.size) {
    reply = await call(
      api.POST('/admin/puzzle-load', { body: { file_name: file.name, size_bytes: file.size } }),
    );
  }
  for (show(reply); reply.load?.status === 'uploading'; show(reply)) {
    const { id, received_bytes: offset } = reply.load;
    reply = await call(
      api.PUT('/admin/puzzle-load/{id}', {
        params: { path: { id }, query: { offset } },
        ...bytesBody(file.slice(offset, offset + CHUNK_BYTES)),
      }),
    );
  }
}

/** The admin's puzzle file: sending it, following it and cancelling it. */
export function usePuzzleLoad() {
  const query = useQuery({
    queryKey: KEY,
    queryFn: fetchLoad,
    refetchInterval: ({ state }) => state.data?.load?.status === 'loading' && POLL_MS,
  });
  const send = useMutation({
    mutationFn: upload,
    retry: (failures, error) => failures < RETRIES && error instanceof ApiError && error.passing,
  });
  const cancel = useMutation({
    mutationFn: (id: string) => call(api.DELETE('/admin/puzzle-load/{id}', { params: { path: { id } } })),
    onSuccess(reply) {
      // The chunk in flight is refused, which ends the upload and is no news.
      send.reset();
      show(reply);
    },
  });
  return { load: query.data?.load, error: send.error ?? cancel.error ?? query.error, send, cancel };
}
