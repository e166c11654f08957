import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { requestFile } from '../../client/request.js';

/** An address that an `<image>` can show: undefined while it loads, and null if there is no picture to be had. */
export function usePicture(path: string | null): string | null | undefined {
  const { data, isError } = useQuery({
    queryKey: ['picture', path],
    queryFn: ({ signal }) => requestFile(path!, signal),
    enabled: path !== null,
    staleTime: 'static',
    gcTime: 0,
  });
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = data && URL.createObjectURL(data);
    setUrl(made);
    return () => void (made && URL.revokeObjectURL(made));
  }, [data]);
  return path === null || isError ? null : url;
}
