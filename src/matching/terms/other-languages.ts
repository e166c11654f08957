/**
 * The commonest terms of english.ts in German, Dutch, French, Spanish, Portuguese, Italian, the Nordic languages,
 * Polish, Czech, Romanian, Hungarian, Turkish, Greek, Russian, Japanese, Chinese and Korean, and a few in further languages.
 */
export const OTHER_LANGUAGES: Record<string, string> = {
  'given-name':
    'ім я|име|meno|vardas|eesnimi|nama depan|nombres|الاسم الأول|שם פרטי|vorname|voornaam|prénom|primer nombre|primeiro nome|förnamn|fornavn|etunimi|imię|křestní jméno|prenume|' +
    'keresztnév|adınız|όνομα|имя|名|名字',
  'family-name':
    'прізвище|pavardė|prezime|priimek|nama belakang|apelidos|اسم العائلة|שם משפחה|nachname|familienname|achternaam|nom de famille|apellido|apellidos|sobrenome|apelido|cognome|efternamn|' +
    'etternavn|efternavn|sukunimi|nazwisko|příjmení|priezvisko|vezetéknév|soyad|soyadı|επώνυμο|επίθετο|фамилия|姓|姓氏',
  name:
    'фамилия имя отчество|nama|nama lengkap|ονοματεπώνυμο|ad soyad|teljes név|jméno a příjmení|destinatario|họ và tên|الاسم|naam|nom|nombre|nome|namn|navn|nimi|jméno|nume|név|nom complet|nombre completo|nome completo|imię i nazwisko|' +
    'nombre y apellidos|nome e cognome|vor und nachname|фио|氏名|お名前|名前|姓名|이름',
  'middle-name': 'segundo nombre|tussenvoegsel|отчество|по батькові',
  salutation: 'anrede|aanhef|civilité|tratamiento',
  gender: 'geschlecht|geslacht|sexe|sexo|género|sesso|płeć|пол|性別|性别|성별',
  birth: 'naissance|nacimiento|nascimento|nascita|urodzenia|narození|рождения',
  'birth date': 'geburtsdatum|geburtstag|geboortedatum|födelsedatum|生年月日|生日|생년월일',
  company:
    'фирма|компанія|εταιρείας|επωνυμία|razón social|firmanavn|firmanamn|cég|firma|firmenname|unternehmen|bedrijf|bedrijfsnaam|société|entreprise|empresa|compañía|azienda|società|' +
    'ragione sociale|företag|yritys|firmy|společnost|cégnév|şirket|εταιρεία|компания|организация|会社名|会社|公司|회사',
  'tax-number':
    'adószám|α φ μ|rfc|cvr|ičo|cui|y tunnus|steuernummer|ust|btw|tva|iva|partita iva|nif|cif|nip|dič|cnpj|moms|αφμ|инн',
  'id-number': 'dni|cpf|rut|codice fiscale|personnummer|cédula|documento',
  username:
    "benutzername|gebruikersnaam|identifiant|nom d'utilisateur|=pseudo|usuario|nombre de usuario|utente|nome utente|" +
    'användarnamn|kullanıcı adı|логин|имя пользователя|ユーザー名|用户名|아이디',
  password:
    'passwort|kennwort|wachtwoord|mot de passe|contraseña|clave|senha|lösenord|passord|salasana|hasło|heslo|parola|' +
    'jelszó|şifre|пароль|пароля|パスワード|密码|密碼|비밀번호',
  confirm:
    'bestätigen|wiederholen|bevestig|herhaal|confirmer|confirmez|confirmar|repetir|conferma|ripeti|powtórz|' +
    'повторите|подтверждение|подтвердите|確認|确认|확인',
  remember: 'angemeldet bleiben|se souvenir|recordar|recordarme|ricordami|zapamiętaj|запомнить',
  email:
    'courriel|correo|correo electrónico|adresse e mail|adresse email|e mail adresse|e mailadres|indirizzo email|' +
    'adres e mail|e post|e posta|sähköposti|почта|メールアドレス|メール|邮箱|電子郵件|이메일',
  phone:
    'телефону|τηλεφώνου|gsm|telepon|điện thoại|الهاتف|טלפון|telefon|telefonnummer|telefoon|telefoonnummer|téléphone|teléfono|telefone|telefono|puhelin|puhelinnumero|' +
    'telefonu|telefonszám|numéro de téléphone|número de teléfono|numero di telefono|numer telefonu|τηλέφωνο|' +
    'телефон|телефона|電話番号|電話|电话|전화번호',
  'mobile phone':
    'handy|mobil|mobilnummer|mobiel|=portable|móvil|celular|telemóvel|cellulare|κινητό|携帯|手机|手機|휴대폰',
  'dial-code': 'vorwahl|ländervorwahl|landcode|indicatif|prefijo|prefisso|kierunkowy|předvolba',
  message:
    'treść|отзыв|mesaj|内容|留言|nachricht|kommentar|bericht|opmerking|commentaire|mensaje|comentario|mensagem|messaggio|wiadomość|сообщение|комментарий',
  subject: 'betreff|onderwerp|sujet|objet|asunto|assunto|oggetto|temat|тема|件名',
  address:
    'адреса|alamat|địa chỉ|العنوان|כתובת|adresse|anschrift|adres|dirección|endereço|morada|indirizzo|osoite|adresa|cím|διεύθυνση|адрес|住所|地址|주소',
  'address street':
    'вулиця|utcanév|jalan|الشارع|straße|strasse|straat|straatnaam|rue|voie|calle|rua|logradouro|gata|gatuadress|gateadresse|vej|katuosoite|' +
    'ulica|ulice|strada|utca|sokak|οδός|улица',
  'house-number':
    'hausnummer|hausnr|huisnummer|numero civico|civico|número exterior|husnummer|numer domu|nr domu|číslo popisné|' +
    'házszám|дом|番地',
  apartment:
    'depto|dpto|boîte|tür|ajtó|apartament|daire|wohnung|appartement|apartamento|appartamento|interno|puerta|mieszkania|lokalu|квартира|部屋番号',
  floor: 'floor|etage|stockwerk|verdieping|piso|planta|andar|=piano|piętro|etaj|emelet|όροφος|этаж',
  building: 'building|gebäude|gebouw|bâtiment|immeuble|edificio|bloque|bloc|корпус|建物',
  addition:
    "egyéb|zusätzliche|aanvullende|adicional|aggiuntive|additional|extra|adresszusatz|zusatz|toevoeging|complément|complément d'adresse|complemento",
  landmark: 'referencia|referencias|referência|punto de referencia|ponto de referência|entre calles|ориентир',
  stair: 'stiege|escalier|escalera|scala|scara|подъезд',
  district: 'district|neighborhood|neighbourhood|bairro|barrio|colonia|mahalle|район',
  city:
    'місто|град|kota|comuna|mesto|grad|المدينة|עיר|stadt|ort|wohnort|plaats|woonplaats|stad|ville|commune|ciudad|localidad|población|municipio|cidade|localidade|' +
    'città|comune|località|postort|poststed|kaupunki|postitoimipaikka|miasto|miejscowość|město|obec|oraș|localitate|' +
    'város|település|şehir|πόλη|город|市区町村|城市',
  region:
    'departamento|región|provinsi|област|bundesland|provincie|provincia|estado|województwo|kraj|județ|megye|νομός|область|регион|都道府県|省',
  'postal-code':
    'пощенски код|індекс|kode pos|poštanski broj|τ κ|plz|postleitzahl|code postal|código postal|=cp|cep|=cap|codice postale|postnummer|postnr|postinumero|' +
    'kod pocztowy|psč|cod poștal|irányítószám|posta kodu|ταχυδρομικός κώδικας|индекс|郵便番号|邮编|邮政编码|우편번호',
  country:
    'країна|държава|krajina|negara|=land|pays|país|paese|nazione|maa|země|țara|ország|ülke|χώρα|страна|国|国家|國家|국가',
  card: 'karte|kreditkarte|kaart|carte|tarjeta|cartão|carta|karty|карты|カード',
  'card number': 'kártyaszám|kartennummer|kaartnummer|kortnummer',
  'card name':
    'nombre en la tarjeta|nome no cartão|nom sur la carte|nome sulla carta|karteninhaber|kaarthouder|titulaire|titular|titolare|名義',
  'card-code': 'prüfnummer|sicherheitscode|cryptogramme|código de seguridad|codice di sicurezza|セキュリティコード',
  expiry: 'ablaufdatum|gültig bis|vervaldatum|caducidad|vencimiento|validade|scadenza|有効期限',
  date: 'datum|fecha|дата',
  day: '=tag|jour|día|giorno|dzień|день|日',
  month: 'monat|maand|mois|mes|mese|miesiąc|месяц|月',
  year: 'jahr|jaar|année|año|anno|rok|год|年',
  number: 'nummer|numéro|numer|číslo|номер|番号',
  search:
    'искать|найти|ara|hledat|keresés|haku|suche|suchen|suchbegriff|zoek|zoeken|recherche|rechercher|buscar|busca|pesquisar|cerca|sök|szukaj|поиск|検索|搜索|검색',
  sort: 'sortieren|sortierung|trier|ordenar|ordina|sortuj|сортировка|сортировки|сортировать|並び替え|排序',
  newsletter: 'nieuwsbrief|boletín|рассылка|рассылку|новости|メルマガ',
  terms: 'agb|datenschutz|voorwaarden|conditions générales|condiciones|termini|regulamin|правилами|согласен|利用規約',
  captcha: 'код с картинки|проверочный код|защитный код|验证码|驗證碼',
  depart: 'abflug|hinflug|abreise|vertrek|aller|salida|=ida|partenza|andata',
  return: 'rückflug|rückreise|retour|regreso|vuelta|volta|ritorno',
  arrive: 'ankunft|anreise|aankomst|arrivée|llegada|chegada|arrivo',
  adult: 'erwachsene|volwassenen|adultes|adultos|adulti',
  child: 'kinder|kinderen|enfants|niños|crianças|bambini',
  price: 'preis|prijs|prix|precio|preço|prezzo|cena|цена',
  quantity: 'menge|anzahl|aantal|quantité|cantidad|quantidade|quantità|ilość|количество|数量',
};
