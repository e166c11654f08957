import { gather } from '../common/collections.js';
import { isChoice } from '../common/is-choice.js';
import type { SnapshotForm } from '../snapshot/types.js';
import { kindOf, type Field } from './field.js';
import { questionsOf } from './questions.js';
import { withoutAccents } from './terms/plain-text.js';
import { termsOfName, termsOfText } from './terms/terms-of.js';

export const PURPOSES = ['search', 'login', 'signup', 'checkout', 'contact', 'newsletter', 'other'] as const;
export type Purpose = (typeof PURPOSES)[number];

type FormCaptions = Partial<Pick<SnapshotForm, 'name' | 'id' | 'action' | 'method'>> & { submits?: { text: string }[] };

/** What a form's buttons, names and action say that it does. */
const CUES = {
  recover:
    /forgot|lost.?pass|reset.?pass|pass\w*.?(reset|recover|remind|change)|recover|change.?pass|update.?pass|vergessen|oublie|recuperar|восстанов/,
  signup:
    /sign.?up|regist|creat\w*.{0,6}(account|user|compte|cuenta|conta)|\bjoin|konto erstellen|inscri|cadastr|регистр|登録|注册|회원가입/,
  login:
    /log.?[io]n|sign.?in|anmelden|connexion|connecter|entrar|iniciar|acced|ingresar|zaloguj|войти|вход|ログイン|登录|로그인/,
  search: /search|\bfind|filter|such|zoek|cherch|busca|pesquis|cerca|szukaj|поиск|найти|искать|検索|搜索|검색/,
  newsletter: /newsletter|subscri|mailing.?list|abonn|suscri|nieuwsbrief|подпис|订阅/,
  checkout: /check.?out|payment|\bpay\b|billing|shipping|delivery|place.?order|kasse|livraison|pagar|оплат|доставк/,
  comment: /comment|reply|review|коммент/,
};

/** The terms that the shipped models' types stand for, where a type's name does not say so. */
const TYPE_TERMS = new Map(
  Object.entries({
    'address-level2': ['city'],
    'address-level1': ['region'],
    'comment-text': ['message'],
    'comment-title-or-subject': ['subject'],
    'username-or-email': ['username'],
    'receive-emails-confirmation': ['newsletter'],
  }),
);

/** What a form is for, by the things that it asks and by what its buttons say. */
export function purposeOf(form: FormCaptions, fields: readonly Field[]): Purpose {
  const questions = questionsOf(fields);
  const entries = questions.filter((question) => !isChoice(question));
  const terms = new Set(gather(questions, termsOf));
  const asks = (...some: string[]): number => some.filter((term) => terms.has(term)).length;
  const says = cuesOf(form);
  const passwords = entries.filter(({ kind }) => kind === 'password').length;

  if (asks('card') && asks('card-code', 'expiry')) return 'checkout';
  if (passwords > 0) {
    if (says('recover') && !says('login') && !says('signup')) return 'other';
    if (passwords === entries.length && passwords > 1) return 'other';
    if (says('checkout') && asks('address', 'postal-code', 'city') >= 2) return 'checkout';
    const asksMore = passwords > 1 || entries.length - asks('captcha') > 3 || asks('given-name', 'family-name') > 0;
    return asksMore || (says('signup') && !says('login')) ? 'signup' : 'login';
  }
  if (says('recover')) return 'other';
  const hasMessage = questions.some(({ kind }) => kind === 'textarea');
  if (asks('address', 'postal-code', 'city') >= 2 && asks('address') && !says('search')) {
    if (says('checkout') || asks('shipping', 'billing')) return 'checkout';
    return says('signup') ? 'signup' : hasMessage && !asks('country') ? 'contact' : 'checkout';
  }
  if (hasMessage) return asks('email', 'phone') && !says('comment') ? 'contact' : 'other';
  if (asks('email', 'username') && !says('search')) {
    if (says('newsletter')) return 'newsletter';
    if (says('login')) return 'login';
    if (asks('username') || asks('birth', 'phone')) return says('signup') ? 'signup' : 'other';
    return entries.length <= 4 ? 'newsletter' : says('signup') ? 'signup' : 'other';
  }
  const isSearch = says('search') || asks('search') > 0 || asks('from', 'to', 'depart', 'arrive', 'return') >= 2;
  return isSearch ? 'search' : 'other';
}

function termsOf(field: Field): string[] {
  const { label, name, type } = field;
  const own = [...termsOfText(label ?? ''), ...termsOfName(name ?? '')].map(({ text }) => text);
  const typed = TYPE_TERMS.get(type ?? '') ?? termsOfName(type ?? '').map(({ text }) => text);
  return kindOf(field) === 'checkbox' ? [] : [...own, ...typed, kindOf(field)];
}

/** The main button's words decide; the form's names and action speak only where it gives no cue. */
function cuesOf({ name, id, action, submits = [] }: FormCaptions): (cue: keyof typeof CUES) => boolean {
  const texts = [...submits.slice(0, 3).map(({ text }) => text), [name, id, actionPathOf(action)].join(' ')];
  const read = texts.map((text) => withoutAccents(text.slice(-200)));
  const telling = read.find((text) => Object.values(CUES).some((cue) => cue.test(text))) ?? '';
  return (cue) => CUES[cue].test(telling);
}

/** Without the host and the query, which speak of the site and not of the form. */
export function actionPathOf(action: string | null | undefined): string {
  return action?.replace(/^\w+:\/\/[^/]*|[?#].*/g, '') ?? '';
}
