import { Tokenizer, TokenizerMode, type Token, type TokenHandler } from 'parse5';

const RAW_TEXT = new Map<string, number>([
  ['script', TokenizerMode.SCRIPT_DATA],
  ['style', TokenizerMode.RAWTEXT],
  ['textarea', TokenizerMode.RCDATA],
  ['title', TokenizerMode.RCDATA],
]);

function isSecret({ tagName, attrs }: Token.TagToken): boolean {
  const says = (attribute: string, pattern: RegExp): boolean =>
    attrs.some(({ name, value }) => name === attribute && pattern.test(value));
  return (
    tagName === 'input' && (says('type', /^(hidden|password)$/i) || says('autocomplete', /(current|new)-password/i))
  );
}

/** The same markup without the values of passwords and hidden fields, for a page that has to wait in the database. */
export function scrubHtml(html: string): string {
  if (!/value/i.test(html)) return html;
  const kept: string[] = [];
  let from = 0;
  const replace = ({ startOffset, endOffset }: Token.Location, text: string): void => {
    kept.push(html.slice(from, startOffset), text);
    from = endOffset;
  };
  const ignore = (): void => {};
  const handler: TokenHandler = {
    onStartTag(tag) {
      tokenizer.state = (RAW_TEXT.get(tag.tagName) ?? tokenizer.state) as typeof tokenizer.state;
      const { value, srcdoc } = tag.location!.attrs ?? {};
      if (value && isSecret(tag)) replace(value, 'value=""');
      else if (srcdoc) {
        const framed = scrubHtml(tag.attrs.find(({ name }) => name === 'srcdoc')!.value);
        replace(srcdoc, `srcdoc="${framed.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`);
      }
    },
    onEndTag: ignore,
    onComment: ignore,
    onDoctype: ignore,
    onEof: ignore,
    onCharacter: ignore,
    onNullCharacter: ignore,
    onWhitespaceCharacter: ignore,
  };
  const tokenizer = new Tokenizer({ sourceCodeLocationInfo: true }, handler);
  tokenizer.write(html, true);
  return kept.join('') + html.slice(from);
}
