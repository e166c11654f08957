// What the generated pages say. Most captions are made up of parts, so that a model can't get by on knowing them.
import type { Dice } from './dice.js';

const list = (text: string): string[] => text.split(/\s*\|\s*/);

const COMMON =
  list(`Name|Surname|Given name|E-mail|Email|Phone|Telephone|Mobile|Company|Street|Town|City|County|Country|Zip|Subject|Title|
  Login|Department|Comments|Keyword|Quantity|Amount|Origin|Destination|Leaving from|Going to|Cabin|Adults|Children|Make|Model|Mileage|Colour|Size|
  Category|Language|Currency|Budget|ISBN|VIN|SKU|Publisher|Genre|Occupation|Nationality|Vorname|Straße|Ort|Prénom|Ville|Société|Apellidos|Dirección|
  Cognome|Woonplaats|Nazwisko|Фамилия|Город|会社名|年齢|人数|予算|身高|金额|수량|電話番号|住所|姓名|이름`);
const OWNERS =
  list(`Account|Vessel|Permit|Invoice|Patient|Course|Sample|Project|Tenant|Supplier|Event|Ticket|Engine|Harvest|Claim|Device|Route|Guest|Team|
  Shipment|Contract|Pet|School|Branch|Meter|Loan|Album|Venue|Flight|Trailer|Preferred|Current|Previous|Second|Maximum|Annual|Delivery|Return|Your`);
const PROPERTIES = list(
  `number|name|code|type|owner|address|reference|length|status|date|class|region|holder|height|cost|notes|level|brand|term|location|ID|rating|capacity|contact`,
);
const QUESTIONS =
  list(`How did you hear about us?|What should we call you?|Where are you travelling to?|Which plan suits you?|Are you a member?|
  How often do you visit?|Who is this for?|Would you recommend us?|When can we call?|What went wrong?|Is this your first order?|How will you pay?`);
const RIGHT_TO_LEFT = list(
  `اسم العائلة|العنوان|البريد الإلكتروني|رقم الهوية|الدولة|الشركة|الموضوع|المبلغ|שם פרטי|שם משפחה|כתובת|טלפון|עיר|הערות|نام|کد پستی|شهر`,
);

export const VALUES =
  list(`Standard|Express|Economy|Business|Weekly|Monthly|Small|Medium|Large|Red|Green|Walnut|Diesel|Hybrid|Morning|Evening|Norway|Chile|
  Kenya|Student|Retired|Cash|Cheque|Hardback|Saloon|Estate|Round trip|One way|Window seat|Vegetarian|By phone|Not sure|Other|Newest first|Collect in person`);
export const SCALES = [
  list('Yes|No'),
  list('Yes|No|Maybe'),
  list('1|2|3|4|5'),
  list('Never|Sometimes|Often|Always'),
  list('Disagree|Neutral|Agree'),
  list('Bad|OK|Good|Great'),
  list('Mon|Tue|Wed|Thu|Fri'),
  list('Email|SMS|Push'),
];
export const STATEMENTS =
  list(`Keep me signed in|Direct flights only|My dates are flexible|Include sold items|Save these details for next time|
  I have read the <a href="#">conditions of sale</a>|Tell me about <b>special</b> offers|This is a gift|Show photos only|I am over 18|
  I agree to the <a href="#">house rules</a> and the <a href="#">cookie notice</a>|Return to a different branch`);
export const HINTS =
  list(`We never share this with anyone.|As printed on your last bill|Up to 40 characters|Letters and digits only|Optional, but it helps us reply.|
  Use the format AB-1234.|Ask your manager if you are unsure.|You can change this at any time.|Separate several with commas|Shown on your public profile|
  (no spaces)|Include the area code.|For example, 12 High Street|At least one capital and one digit.|It is on the back of the card|Only used for this order.|max. 2 MB`);
export const EXAMPLES = list(
  `e.g. Lisbon|e.g. 1250|Ex: AB123|jane@example.com|555-0100|DD/MM/YYYY|0.00|https://|Jane Doe|1234 5678|Type here|Start typing…|Optional|eg. blue sofa|XXX-XXX`,
);
export const PREFIXES = list('$|€|£|+1|+49|@|#|https://|www.|USD|No.|¥');
export const SUFFIXES = list(
  'kg|lb|km|miles|%|m²|mm|days|years|hours|EUR|per month|.com|@example.org|GB|°C|pcs|円|歳|名様|個|元|公里|千克|개|원|Uhr|people',
);
export const ACTIONS = list(
  'Show|Check|Look up|Apply|Browse|Change|Clear|Help|What is this?|Forgot it?|Add another|Remove|Verify',
);
export const SUBMITS = list('Send|Continue|Search|Go|Save|Next|Submit|Find|Sign up|OK|Calculate');
export const HEADINGS =
  list(`Tell us about yourself|Get in touch|Create your account|Step 2 of 4|Your details|Plan a journey|Advanced search|Apply online|
  Welcome back|Make a booking|Payment|About the property|Preferences|Report a problem|Order form|Find the right one for you`);
export const PROSE =
  list(`Fields marked with a star must be filled in.|We usually answer within two working days.|Our offices are closed on public holidays.|
  Prices include tax and may change without notice.|It takes about three minutes.|Thousands of customers already trust us.|The council met on Monday to discuss the plan.`);
export const UNRELATED =
  list(`Free delivery over $50|© 2019 Northwind Ltd|Open today 9:00 – 17:30|Welcome, guest!|Friday 14 June|Call 0800 555 0100|Showing 1–20 of 312 results|
  The Valley Courier|Last updated 3 hours ago|Cloudy, 11°C · Wind NW|2 items · £34.90|All rights reserved.|Issue 48 · Autumn|Local news since 1921|ACME Outdoor|Version 4.2.1|Sale ends Sunday!`);
export const LINKS = list('Home|About|Shop|News|Contact|Offers|Careers|Log in|Basket|Support|Blog|Privacy');

/** The parts of one value: what the whole is called, and what each box is. */
export const COMPOUNDS = [
  {
    wholes: list('Birthday|Departure date|Date of issue|Check-in|Valid until|Moving date'),
    parts: [list('Day|Month|Year'), list('Month|Day|Year'), list('MM|DD|YYYY'), list('Month|Year')],
  },
  {
    wholes: list('Price|Year built|Salary|Age range|Floor area|Travel dates'),
    parts: [list('From|To'), list('Min|Max'), list('Minimum|Maximum')],
  },
  { wholes: list('Name|Applicant|Next of kin'), parts: [list('First|Last'), list('First|Middle|Last')] },
  { wholes: list('Pick-up time|Duration|Arrival time'), parts: [list('Hour|Minute'), list('Hours|Minutes|Seconds')] },
  {
    wholes: list('Work phone|Fax|Contact number'),
    parts: [list('Area code|Number'), list('Country code|Number|Extension')],
  },
  { wholes: list('Dimensions|Box size'), parts: [list('Length|Width|Height')] },
];
export const SUFFIXED_COMPOUNDS = [
  { wholes: list('誕生日|ご希望日|入社日|出生日期|有効期限'), parts: [list('年|月|日'), list('年|月'), list('月|日')] },
  { wholes: list('생년월일|예약일'), parts: [list('년|월|일')] },
  { wholes: list('開始時刻|来店時間'), parts: [list('時|分')] },
];
export const JOINED = [
  { wholes: list('Price|Year|Rent|Dates|Bedrooms|Published|Weight'), joints: list('to|to|and|bis|à') },
  { wholes: list('Phone|Office telephone|Daytime number'), joints: list('Ext.|Extension') },
];
export const SPLIT_VALUES = list(
  'Home phone|Sort code|Social security number|Licence key|Card number|Expiry|Postal code|Verification code|IP address|Price range|郵便番号|Date',
);

export function captionOf(dice: Dice, rightToLeft: boolean): string {
  if (rightToLeft) return dice.pick(RIGHT_TO_LEFT);
  const [owner, property] = [dice.pick(OWNERS), dice.pick(PROPERTIES)];
  const capitalised = property[0]!.toUpperCase() + property.slice(1);
  return {
    common: dice.pick(COMMON),
    pair: `${owner} ${property}`,
    single: dice.pick([owner, capitalised]),
    long: `${capitalised} ${dice.pick(['of', 'of the', 'for your', 'on the last'])} ${owner.toLowerCase()}`,
    question: dice.pick(QUESTIONS),
  }[dice.weighted({ common: 7, pair: 7, single: 2, long: 3, question: 1 })];
}

/** Many hints are as short as a caption, and only their place and their quieter type tell them from one. */
export function hintOf(dice: Dice): string {
  const [owner, property] = [dice.pick(OWNERS).toLowerCase(), dice.pick(PROPERTIES)];
  const short = `${dice.pick(list('In|As on the|Without|Same as|Usually the|Not the|One per|Printed under the'))} ${dice.pick([owner, property, `${owner} ${property}`])}`;
  return dice.chance(0.45) ? short : dice.pick(HINTS);
}

export function questionOf(dice: Dice, rightToLeft: boolean): string {
  return !rightToLeft && dice.chance(0.5) ? dice.pick(QUESTIONS) : captionOf(dice, rightToLeft);
}
