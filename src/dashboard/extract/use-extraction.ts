import type { UseMutationResult } from '@tanstack/react-query';
import { useLocation } from 'wouter';
import { mutate, useAction } from '../client/use-action.js';
import { largestOf } from '../forms/names.js';
import { EnqueuePagesDocument, ExtractPageDocument, type ExtractPageInput } from '../generated/graphql.js';
import { base64Of } from '../parts/file-drop.js';
import { addressOf } from '../shell/address.js';

export type Source = Pick<ExtractPageInput, 'url' | 'html' | 'key'> | File;

/** More pages than this are bulk extraction, which pictures would slow down. */
const MOST_PICTURED = 10;

/** Extracts one page and opens its form, or queues several and opens their batch. */
export function useExtraction(domain: string, explore: boolean): UseMutationResult<void, Error, Source[]> {
  const [, navigate] = useLocation();
  const extract = async (sources: Source[]): Promise<void> => {
    const settings = { domain, explore, pictures: sources.length <= MOST_PICTURED };
    const pages = await Promise.all(sources.map(async (source) => ({ ...(await inputOf(source)), ...settings })));
    const path = pages.length === 1 ? await extractOne(pages[0]!) : await enqueue(pages);
    navigate(addressOf(path, { domain }));
  };
  return useAction(extract, { quiet: true });
}

async function inputOf(source: Source): Promise<ExtractPageInput> {
  return source instanceof File ? { file: { name: source.name, base64: await base64Of(source) } } : source;
}

async function extractOne(input: ExtractPageInput): Promise<string> {
  const form = largestOf((await mutate(ExtractPageDocument, { input })).page?.forms ?? []);
  if (!form) throw new Error('The page was read, but it has no field that a person could fill in.');
  return `/forms/${form.id}`;
}

async function enqueue(pages: ExtractPageInput[]): Promise<string> {
  return `/activity/${(await mutate(EnqueuePagesDocument, { pages })).batch?.id}`;
}
