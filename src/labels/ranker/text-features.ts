import { getOrInsert } from '../../common/collections.js';
import { remember } from '../../common/remember.js';
import type { SnapshotText } from '../../snapshot/types.js';
import { ORIGINS, type Candidate } from '../candidates.js';
import { FeatureTable } from '../feature-table.js';
import type { Layout } from '../layout.js';
import { WITHIN } from '../outline.js';
import type { Phrase } from '../phrases.js';
import { lightnessOf, prominenceOf } from '../prominence.js';
import { isReadable, wordingOf, type Wording } from '../wording.js';
import { labelOdds, wholeTerm, wordTerms, type Lexicon, type Usage } from './lexicon.js';

/** What a candidate says, wherever it is. */
interface WordingView extends Wording {
  origin: Candidate['origin'];
  whole: Usage | undefined;
  wordOdds: number[];
}

function viewWording(candidate: Candidate, lexicon: Lexicon): WordingView {
  const { raw, label, key, words } = candidate.wording!;
  const wordOdds = wordTerms(candidate).map((term) => labelOdds(lexicon(term)));
  return { raw, label, key, words, origin: candidate.origin, whole: lexicon(wholeTerm(candidate)), wordOdds };
}

const EXAMPLE = /^(e\.? ?g|ex|ej|es|z\.? ?b|np|bijv|example|for example|например)[.:, ]|^例|\S@\S|https?:|www\./i;
const FORMAT = /\b(dd|mm|yy(yy)?|jj|tt|aaaa|x{3,})\b/i;

export const WORDING_FEATURES = new FeatureTable<WordingView>({
  origin: ({ origin }) => ORIGINS.indexOf(origin),
  characters: ({ label }) => label.length,
  words: ({ words }) => words.length,
  digitShare: ({ key }) => 1 - key.whole.replace(/\d+/g, '').length / key.whole.length,
  endsInColon: ({ raw }) => /[:：][ *]{0,3}$/.test(raw),
  hasInnerColon: ({ label }) => /[:：]/.test(label),
  hasAsterisk: ({ raw }) => /[*＊]/.test(raw),
  endsInStop: ({ label }) => /[^.][.!。！]$/.test(label),
  isQuestion: ({ label }) => /[?？؟]$/.test(label),
  startsWithBracket: ({ label }) => /^[(（[]/.test(label),
  startsInLowerCase: ({ label }) => /^\p{Ll}/u.test(label),
  isRuledOff: ({ raw }) => /^[-–—]|(\.\.\.|…)$/.test(raw),
  looksLikeExample: ({ label }) => EXAMPLE.test(label),
  looksLikeFormat: ({ label }) => FORMAT.test(label),
  sitesUsingAsLabel: ({ whole }) => whole?.inLabels ?? 0,
  labelOddsOfPhrase: ({ whole }) => labelOdds(whole),
  labelOddsOfFirstWord: ({ wordOdds }) => wordOdds[0] ?? 0,
  labelOddsOfWords: ({ wordOdds }) => wordOdds.reduce((sum, odds) => sum + odds, 0) / (wordOdds.length || 1),
  labelOddsOfBestWord: ({ wordOdds }) => Math.max(-9, ...wordOdds),
  labelOddsOfWorstWord: ({ wordOdds }) => Math.min(9, ...wordOdds),
});

/** For each origin: the values of `WORDING_FEATURES` for a text as the page has it. */
export type WordingValues = Map<Candidate['origin'], (raw: string) => number[]>;

const valuesByLexicon = new WeakMap<Lexicon, WordingValues>();

/** They depend on nothing around the text, so one page's serve the next. */
export function wordingValuesOf(lexicon: Lexicon): WordingValues {
  const valuesFrom = (origin: Candidate['origin']): ((raw: string) => number[]) =>
    remember((raw) =>
      WORDING_FEATURES.valuesOf(viewWording({ origin, wording: wordingOf(raw), phrase: undefined }, lexicon)),
    );
  return getOrInsert(valuesByLexicon, lexicon, () => new Map(ORIGINS.map((origin) => [origin, valuesFrom(origin)])));
}

/** How a phrase is set on the page. */
export interface PhraseView {
  layout: Layout;
  phrase: Phrase;
  lead: SnapshotText;
  readable: SnapshotText[];
  /** The readable texts on either side of it with no field between. */
  before: SnapshotText | undefined;
  after: SnapshotText | undefined;
  usualFontSize: number;
  /** Whether a field's markup links to it. */
  isLinked: boolean;
}

export function viewPhrase(layout: Layout, phrase: Phrase, usualFontSize: number, isLinked: boolean): PhraseView {
  const { texts } = layout.state;
  const neighbour = (from: number, step: number, fieldsBefore: number): SnapshotText | undefined => {
    for (let index = from + step; texts[index] && Math.abs(index - from) < 4; index += step) {
      if (!isReadable(texts[index]!.text)) continue;
      return layout.runOfText[index]!.fieldsBefore === fieldsBefore ? texts[index] : undefined;
    }
    return undefined;
  };
  return {
    layout,
    phrase,
    lead: phrase.lead,
    readable: texts.slice(phrase.first, phrase.last + 1).filter(({ text }) => isReadable(text)),
    before: neighbour(phrase.first, -1, phrase.firstRun.fieldsBefore),
    after: neighbour(phrase.last, 1, phrase.lastRun.fieldsBefore),
    usualFontSize,
    isLinked,
  };
}

function shareWhere({ readable }: PhraseView, test: (text: SnapshotText) => unknown): number {
  let all = 0;
  let some = 0;
  for (const text of readable) {
    all += text.text.length;
    if (test(text)) some += text.text.length;
  }
  return some / all;
}

const shareWithin =
  (bits: number) =>
  (view: PhraseView): number =>
    shareWhere(view, ({ node }) => view.layout.outline[node]!.within & bits);

// No feature tells a <span> or a linked <label> from other elements: the training pages would give the answer away by it.
export const PHRASE_FEATURES = new FeatureTable<PhraseView>({
  texts: ({ readable }) => readable.length,
  runs: ({ phrase }) => phrase.lastRun.index - phrase.firstRun.index + 1,
  startsRun: ({ phrase }) => phrase.first === phrase.firstRun.first,
  endsRun: ({ phrase }) => phrase.last === phrase.lastRun.last,
  fillsElement: ({ phrase }) => phrase.node.firstText >= phrase.first && phrase.node.lastText <= phrase.last,
  spansField: ({ phrase }) => phrase.firstRun.fieldsBefore !== phrase.lastRun.fieldsBefore,
  lines: ({ phrase, lead }) => phrase.box.height / Math.max(1, lead.fontSize),
  fontSize: ({ lead, usualFontSize }) => lead.fontSize / usualFontSize,
  fontWeight: ({ lead }) => lead.fontWeight,
  italic: ({ lead }) => lead.italic === true,
  lightness: ({ lead }) => lightnessOf(lead),
  redness: ({ lead: { color } }) => (color >> 16) - Math.max((color >> 8) & 255, color & 255),
  prominenceOverOwnEnd: ({ lead, readable }) => prominenceOf(lead) - prominenceOf(readable.at(-1)!),
  prominenceOverTextBefore: ({ lead, before }) => (before ? prominenceOf(lead) - prominenceOf(before) : 9),
  prominenceOverTextAfter: ({ lead, after }) => (after ? prominenceOf(lead) - prominenceOf(after) : 9),
  textBeforeEndsInColon: ({ before }) => before !== undefined && /[:：*] ?$/.test(before.text),
  charactersBefore: ({ before }) => before?.text.length ?? 0,
  charactersAfter: ({ after }) => after?.text.length ?? 0,
  unseen: (view) => shareWhere(view, ({ unseen }) => unseen),
  isImage: (view) => shareWhere(view, ({ origin }) => origin === 'alt'),
  inButton: (view) =>
    Math.max(
      shareWithin(WITHIN.button)(view),
      shareWhere(view, ({ origin }) => origin === 'button'),
    ),
  inLink: shareWithin(WITHIN.link),
  inHeading: shareWithin(WITHIN.heading),
  inLegend: shareWithin(WITHIN.legend),
  inTableHeader: shareWithin(WITHIN.tableHeader),
  inList: shareWithin(WITHIN.listItem | WITHIN.navigation),
  inField: shareWithin(WITHIN.field),
  inHelp: shareWithin(WITHIN.help),
  inError: shareWithin(WITHIN.error),
  inUnlinkedLabel: (view) => (view.isLinked ? 0 : shareWithin(WITHIN.label)(view)),
});
