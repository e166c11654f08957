/**
 * Wordings that mean the same on a form. A key is the term, or the terms, that its wordings stand for.
 * The longest wording wins, so "first name" shares nothing with "last name".
 * A wording that starts with `=` counts only where it is the whole text.
 */
export const ENGLISH: Record<string, string> = {
  // People
  'given-name': 'first name|given name|forename|christian name|fname|name first|first nm|firstn',
  'family-name': 'last name|family name|surname|lname|name last|second name|last nm|lastn',
  'middle-name': 'middle name|middle initial|middle|initial|mname|=mi|name middle|additional name|patronymic',
  name: 'name|full name|name and surname|first and last name|first last name|recipient|receiver|real name|your name|contact name',
  salutation: 'salutation|honorific|name prefix|=prefix|name title|mr|mrs',
  title: 'title|headline|heading',
  gender: 'gender|sex|i am a',
  birth: 'birth|born',
  'birth date': 'dob|birthday|bday|bdate',
  'birth day': 'dob d|birth d',
  'birth year': 'yob|byear|dob y|birth y',
  'birth month': 'bmonth|dob m|birth m',
  age: 'age|aged|years old|how old',
  marital: 'marital status|marital|relationship status|married',
  nationality: 'nationality|citizenship',
  language: 'language|lang',
  education: 'education|degree|education level',
  income: 'income|salary|earnings',
  occupation: 'occupation|profession|job|job function|job title|position|career',
  industry: 'industry|sector|type of business|business type|primary business',
  company: 'company|company name|organization|organisation|organization name|org|employer|firm|business name',
  ethnicity: 'ethnicity|ethnic|race',
  religion: 'religion|religious|faith',
  smoking: 'smoke|smoker|cigarette',
  drinking: 'drink|drinker|alcohol',
  description: 'description|describe|about me|about yourself|bio|biography',
  interest: 'interest|hobby|hobbies',
  'id-number': 'passport|passport number|id number|national id|social security|ssn',
  'tax-number': 'vat|vat number|tax id|tax number|tax code|tax|tin',

  // Accounts
  username:
    'username|user name|user id|uid|uname|login|log in|logon|login name|login id|member name|member id|' +
    'account name|account id|account number|acct|customer id|customer number|membership number|screen name|sign in name|=user|handle',
  nickname: 'nickname|nick|alias|display name',
  password: 'password|pass word|passwd|pass|pwd|pw|pswd|passw|passphrase|passcode|pin|pin code',
  confirm:
    'confirm|confirmation|conf|verify|verification|retype|re type|reenter|re enter|repeat|again|re|reconfirm|cnf',
  question: 'question|ques|quest|secret question|security question|hint question|password question|password hint',
  answer: 'answer|ans|secret answer|security answer|hint answer|password answer|response',
  captcha:
    'captcha|verification code|word verification|characters you see|word you see|code shown|image code|human|anti spam|spam|' +
    'validation code|enter the code|code below|code above|the image|the picture|from image|above image|image below|' +
    'image above|the letters|the characters|=characters|image verify|image verification',
  remember: 'remember|remember me|keep me|stay signed in|stay logged in|auto login|persistent',
  terms: 'terms|conditions|terms and conditions|tos|agree|agreement|accept|privacy policy',
  newsletter:
    'newsletter|subscribe|mailing list|opt in|optin|email alerts|news|special offers|offers|updates|promotions|receive|keep me informed|notify|send me|contact me|be contacted',
  promotion: 'promo|promo code|promotion code|promotional code|coupon|coupon code|voucher|bonus code|discount code',
  referrer: 'referrer|referer|referral|referred|referred by|affiliate',
  source: 'hear|heard|hear about|find us|find our|find this|find out|learn about|source',

  // Contact
  email: 'email|e mail|mail|email address|e mail address|mail address|email addr|email id',
  phone: 'phone|telephone|tel|phone number|telephone number|phone no|tel no|contact number|ph|day phone|day time phone',
  'mobile phone': 'mobile|mobile phone|mobile number|cell|cell phone|cellular|mobile phone number|mobile telephone',
  'home phone': 'evening phone|night phone|evening telephone|eve phone',
  fax: 'fax|fax number|facsimile|fax no|fax phone|telefax',
  'area-code': 'area code|std code',
  'dial-code': 'country code|phone prefix|phone code|phone country|dial code|dialing code|calling code',
  extension: 'extension|ext',
  website: 'website|web site|homepage|home page|url|web page|web address',
  home: 'home|private|residential',
  work: 'work|business|office|bus',
  new: 'new|create|desired',
  alternate: 'alternate|alternative|alt|secondary|backup|other|another',
  message: 'message|comment|note|remark|feedback|enquiry|inquiry|special request|instructions|msg',
  subject: 'subject|topic',

  // Addresses
  address: 'address|addr|street|street address|address line|mailing address|postal address|adress|street addr',
  'house-number': 'house number|house no|street number|house name|building number',
  landmark: 'landmark|reference point|cross street|between street',
  stair: 'stair|staircase|entrance',
  lookup: 'lookup|look up|finder|start typing|autocomplete',
  apartment: 'apartment|apt|suite|flat|unit',
  city: 'city|cty|town|suburb|locality|municipality',
  region: 'state|province|county|region|prov|territory|prefecture',
  'postal-code': 'zip|zip code|postal code|post code|postal|pcode|postcd',
  country: 'country|nation|cntry|ctry|country region|country of residence',
  location: 'location|place|loc',
  'time-zone': 'time zone|tz',
  billing: 'billing|bill|bill to|invoice',
  shipping: 'shipping|ship|ship to|delivery|deliver',

  // Payment
  card: 'card|credit card|cc|debit card',
  'card name': 'card holder|name on card',
  'card-code': 'cvv|cvc|csc|cvn|card verification|card code|security code',
  expiry: 'expiry|expiration|expire|exp|valid until|valid thru',
  currency: 'currency|curr',
  price: 'price|cost|budget|fare|rate',
  quantity: 'quantity|qty',

  // Dates and ranges
  date: 'date|dt',
  day: 'day|dd|dy|=d',
  month: 'month|mm|mon|mth|mo|=m',
  year: 'year|yy|yyyy|yr|=y',
  time: 'time|hour|hr',
  minute: 'minute',
  min: 'min|minimum|lowest|at least',
  max: 'max|maximum|highest|at most|up to',

  // Travel
  from: 'from|origin|orig|leaving from|departing from|depart from|flying from',
  to: '=to|destination|dest|going to|flying to|arriving at',
  depart: 'depart|departure|dep|dept|leave|leaving|outbound|outward',
  return: 'return|returning|ret|inbound',
  arrive: 'arrive|arrival|arr',
  'arrive start': 'check in|pick up',
  'depart end': 'check out|drop off',
  start: 'start|begin',
  end: 'end|until',
  adult: 'adult|adt',
  child: 'child|children|kid|chd',
  infant: 'infant|baby',
  senior: 'senior',
  passenger: 'passenger|traveler|traveller|pax|guest|person|people',
  cabin:
    'cabin|=class|cabin class|booking class|ticket class|flight class|fare class|class of service|service class|travel class',
  airline: 'airline|carrier',
  trip: 'trip|round trip|one way|journey',
  room: 'room',
  night: 'night|length of stay',

  // Searching
  search: 'search|query|keyword|q|search for|search term|find|kw',
  category: 'category|cat|department|genre|section',
  sort: 'sort|sort by|order by|sort order|ascending|descending|relevance',
  make: 'make|manufacturer|brand|chain',
  author: 'author|writer',
  type: 'type|kind',
  second: '2|two|second|2nd|continued|cont',
  third: '3|three|third|3rd',
  number: 'number|num|no|nr|nbr',
};

/** Words that say nothing of what a field is for: grammar, politeness, and the names of controls. */
export const FILLERS =
  'a an the of for in on at by with and or is are be do does did if it this that these as you your yours my me i we ' +
  'our us will would can may like want wish have has how what which where when who please enter select choose pick ' +
  'specify provide insert fill here below above required optional mandatory field input txt text tb box textbox ddl ' +
  'dropdown list sel cbo cmb chk cb rb radio checkbox frm form ctl fld str value val data info entry one 1 0 line e g eg ex ' +
  'character must only least preferred';
