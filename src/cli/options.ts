import { InvalidArgumentError, Option } from 'commander';

export function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

export function seedOption(): Option {
  return new Option('--seed <number>', 'the same data and seed give the same model').argParser(wholeNumber).default(1);
}

export function modelOption(description: string): Option {
  return new Option('--model <file>', `${description}; may be repeated`).argParser((file, earlier: string[] = []) => [
    ...earlier,
    file,
  ]);
}
