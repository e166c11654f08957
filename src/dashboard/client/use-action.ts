import { notifications } from '@mantine/notifications';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { refreshAll } from './query-client.js';
import { ApiError, request, type Operation } from './request.js';

interface Payload {
  userErrors: { code: string; message: string }[];
}

/** Runs a mutation whose one field is aliased `result`. Its first user error is thrown. */
export async function mutate<Result extends Payload, Variables>(
  operation: Operation<{ result: Result }, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result> {
  const { result } = await request(operation, variables);
  const [refusal] = result.userErrors;
  if (refusal) throw new ApiError(refusal.code, refusal.message);
  return result;
}

interface Options {
  /** The caller shows the error itself. */
  quiet?: boolean;
  /** Actions in the same queue run one after another. */
  queue?: string;
}

/** Something that a person asks for. It is pending until the screen shows its effect; a failure is announced. */
export function useAction<Argument = void, Result = unknown>(
  act: (argument: Argument) => Promise<Result>,
  { quiet = false, queue }: Options = {},
): UseMutationResult<Result, Error, Argument> {
  return useMutation({
    mutationFn: act,
    scope: queue ? { id: queue } : undefined,
    onSuccess: refreshAll,
    onError: ({ message }) => void (quiet || notifications.show({ color: 'red', message, autoClose: 10_000 })),
  });
}
