import { describe, expect, test } from '@jest/globals';
import { parseSnapshot, snapshotDigest } from '../../src/snapshot/format.js';
import { scratchFolder } from '../support/scratch.js';
import { testSite } from './site.js';
import { fieldNamed, fieldsOf, namesOf, sharedRenderer, textsOf } from './support.js';

const site = await testSite();
const renderer = sharedRenderer({ allowHosts: [site.host] });
const render = (html: string) => renderer.render({ html: `<!doctype html>${html}` });

describe('a form', () => {
  const SIGN_UP = `<form action="../join?step=1" method="post" enctype="multipart/form-data">
    <input type="hidden" name="token" value="hidden-secret">
    <label for="mail">E-mail</label><input id="mail" name="mail" type="email" value="a@b.c" required maxlength="40">
    <input name="word" type="password" value="password-secret">
    <select name="size"><option value="s">Small<option value="l" selected>Large</select>
    <button name="go" value="1">Join</button></form>`;

  test('comes with what a crawler needs to submit it, and with no secret', async () => {
    const snapshot = await renderer.render({ url: site.serve('/a/b/page', SIGN_UP) });
    expect(snapshot.forms).toMatchObject([
      {
        action: `${site.url}/a/join?step=1`,
        method: 'POST',
        encoding: 'multipart/form-data',
        hiddenFields: ['token'],
        submits: [{ text: 'Join', name: 'go', value: '1' }],
      },
    ]);
    expect(fieldsOf(snapshot)).toMatchObject([
      {
        kind: 'email',
        xpath: '/html[1]/body[1]/form[1]/input[2]',
        defaultValue: 'a@b.c',
        constraints: { required: true, maxLength: 40 },
        links: [{ via: 'for', text: 'E-mail' }],
      },
      { kind: 'password', defaultValue: null },
      { kind: 'select', defaultValue: 'l', options: [{ text: 'Small' }, { text: 'Large', selected: true }] },
    ]);
    expect(JSON.stringify(snapshot)).not.toContain('secret');
    expect(parseSnapshot(JSON.parse(JSON.stringify(snapshot)))).toEqual(snapshot);
  });

  test('in a string keeps a relative action as it was written', async () => {
    const { url, forms } = await render(SIGN_UP);
    expect([url, forms[0]!.action]).toEqual([null, '../join?step=1']);
  });

  test('is read though its controls shadow its properties', async () => {
    const names = ['action', 'method', 'id', 'parentNode', 'parentElement', 'firstChild', 'getAttribute', 'localName'];
    const more = ['matches', 'closest', 'style', 'textContent', 'querySelector', 'nextSibling', 'form', '__proto__'];
    const inputs = [...names, ...more].map((name) => `<input name="${name}">`).join('');
    const snapshot = await render(`<form action="/go">${inputs}</form><script></script>`);
    expect(namesOf(snapshot)).toEqual([...names, ...more]);
    expect(snapshot.forms).toMatchObject([{ action: '/go', method: 'GET' }]);
  });

  test.each([
    [
      'side by side',
      '<div><input><input><button>Sign in</button></div><div><input><button>Join</button></div>',
      [0, 0, 1],
    ],
    ['one after the other', '<input><input><button>Sign in</button><input><button>Join</button>', [0, 0, 1]],
    ['with a button that serves one field', '<p><input><button>Show</button><p><input><p><button>Go</button>', [0, 0]],
    ['in the header and the body', '<header><input></header><div><input><input></div>', [0, 1, 1]],
    ['named by the form attribute', '<form id="f"><input></form><input form="f">', [0, 0]],
    ['in a frame inside a form', '<form><input><iframe srcdoc="<input>"></iframe></form>', [0, 0]],
  ])('is made of fields with no <form> around them: %s', async (_, html, forms) => {
    expect(fieldsOf(await render(html)).map(({ form }) => form)).toEqual(forms);
  });
});

describe('a field that no person can reach is left out', () => {
  test.each([
    'display: none',
    'visibility: hidden',
    'opacity: 0',
    'position: absolute; left: -9999px',
    'position: absolute; top: -1000px',
    'position: absolute; left: 99999px',
    'height: 0; overflow: hidden',
    'position: absolute; clip: rect(0 0 0 0)',
    'clip-path: inset(100%)',
    'transform: scale(0)',
  ])('inside %s', async (style) => {
    const trap =
      '<label>Leave empty <input name="trap"></label><label><input type="checkbox" name="box"> Robot</label>';
    expect(namesOf(await render(`<input name="real"><div style="${style}">${trap}</div>`))).toEqual(['real']);
  });

  test('when it is hidden and nothing stands in for it', async () => {
    const traps =
      '<input name="a" style="opacity: 0"><input type="checkbox" name="b" hidden><select name="c" hidden></select>';
    expect(namesOf(await render(`<form><p>Name <input name="real"></p>${traps}<button>Send</button></form>`))).toEqual([
      'real',
    ]);
  });
});

describe('a field is found once', () => {
  const MARK = '<i style="display: inline-block; width: 16px; height: 16px"></i>';
  test.each([
    ['behind a drawn tick box', `<label><input type="checkbox" name="a" hidden>${MARK} Yes</label>`, 'checkbox'],
    [
      'behind its label',
      '<input type="radio" id="a" style="position: absolute; left: -9999px"><label for="a">Yes</label>',
      'radio',
    ],
    [
      'behind an ARIA twin',
      `<p><span role="checkbox">${MARK}</span><input type="checkbox" name="a" hidden> Yes`,
      'checkbox',
    ],
    [
      'behind a styled list',
      '<p><select name="a" hidden><option>One</select><span role="combobox">One</span>',
      'select',
    ],
    ['behind an upload button', '<label>Upload <input type="file" name="a" hidden></label>', 'file'],
    ['as a read-only date picker', '<input name="a" readonly>', 'text'],
    ['inside an ARIA wrapper', '<div role="combobox"><input name="a"></div>', 'text'],
    ['as an ARIA switch', `<button id="a" role="switch" aria-checked="false">${MARK}</button> Yes`, 'checkbox'],
    ['as an editable area', '<div id="a" contenteditable><p>Text</p></div>', 'textarea'],
    [
      'in a declared closed shadow root',
      '<div><template shadowrootmode="closed"><input name="a"></template></div>',
      'text',
    ],
    ['in a sandboxed frame', '<iframe sandbox srcdoc="<input name=a>"></iframe>', 'text'],
    ['in a frameset', '<frameset cols="*"><frame src="data:text/html,<input name=a>"></frameset>', 'text'],
    [
      'when it fades in',
      '<style>@keyframes in { from { opacity: 0 } }</style><input name="a" style="animation: in 9s both">',
      'text',
    ],
    [
      'far down a scrolling panel',
      '<div style="height: 50px; overflow: auto"><input name="a" style="margin-top: 900px"></div>',
      'text',
    ],
    [
      'in a part that is drawn only on demand',
      '<div style="margin-top: 9000px; content-visibility: auto"><input name="a"></div>',
      'text',
    ],
  ])('%s', async (_, html, kind) => {
    const snapshot = await render(html);
    expect([namesOf(snapshot), fieldsOf(snapshot)[0]?.kind]).toEqual([['a'], kind]);
  });
});

describe('text', () => {
  test('flows in runs, and includes images and generated content', async () => {
    const { states } = await render(
      `<style>b::after { content: '*' }</style><p>First <b>name</b><br><img alt="Mail"><input>`,
    );
    expect(states[0]!.texts.map(({ text, run }) => `${run} ${text}`)).toEqual(['0 First ', '0 name', '0 *', '1 Mail']);
  });

  test('is left out when it is far from every field, or in a banner over them', async () => {
    const far = Array.from({ length: 99 }, (_, at) => `<p>Far ${at}</p>`).join('');
    const texts = textsOf(await render(`<p>Name <input></p><div style="position: fixed; top: 0">Cookies</div>${far}`));
    expect(texts).toContain('Name');
    expect(texts).not.toContain('Cookies');
    expect(texts).not.toContain('Far 98');
  });

  test('and fields are placed in the top document, whatever has scrolled', async () => {
    const inner = "<body style='margin: 0'><input name=a style='position: absolute; left: 5px; top: 7px'>";
    const frame = `<iframe style="position: absolute; left: 100px; top: 3000px; border: 2px solid" srcdoc="${inner}"></iframe>`;
    const snapshot = await render(`${frame}<script>scrollTo(0, 2500)</script>`);
    expect(fieldNamed(snapshot, 'a')).toMatchObject({ box: { x: 107, y: 3009 }, path: [{ kind: 'frame' }] });
  });
});

describe('a saved file', () => {
  const page = (declaration: string) => `${declaration}<p>Größe <input name="a">`;
  const archive = (body: string) =>
    `MIME-Version: 1.0\r\nContent-Type: multipart/related; type="text/html"; boundary="b"\r\n\r\n--b\r\nContent-Type: text/html; charset=utf-8\r\nContent-Transfer-Encoding: base64\r\nContent-Location: https://shop.example/page\r\n\r\n${Buffer.from(body).toString('base64')}\r\n--b--\r\n`;

  test.each([
    ['undeclared.html', Buffer.from(page(''))],
    ['latin.html', Buffer.from(page('<meta charset="iso-8859-1">'), 'latin1')],
    ['wide.HTM', Buffer.from(page('\ufeff'), 'utf16le')],
    ['odd #name?.html', Buffer.from(page('<script></script>'))],
    ['archive.mhtml', Buffer.from(archive(page('<meta charset="utf-8">')))],
  ])('is read as a browser would: %s', async (name, bytes) => {
    const snapshot = await renderer.render({ file: `${scratchFolder({ [name]: bytes })}/${name}` });
    expect([textsOf(snapshot), namesOf(snapshot), snapshot.url]).toEqual([['Größe'], ['a'], null]);
  });

  test("resolves an archive's actions against the address that it was saved from", async () => {
    const folder = scratchFolder({ 'a.mht': archive('<form action="pay"><input></form>') });
    expect((await renderer.render({ file: `${folder}/a.mht` })).forms[0]!.action).toBe('https://shop.example/pay');
  });
});

describe('identity', () => {
  const fingerprints = async (html: string) => {
    const snapshot = await render(html);
    return [...snapshot.forms, ...fieldsOf(snapshot)].map(({ fingerprint }) => fingerprint);
  };

  test('survives generated ids, moved markup and a new field', async () => {
    const [town, note, mail] = [
      '<p>Town <input id="ID1"></p>',
      '<p>Note <input id="ID2" name="f_ID"></p>',
      '<input name="mail">',
    ];
    const before = await fingerprints(`<form id="ID">${town}${note}${mail}</form>`.replaceAll('ID', 'a3f9c2e1'));
    const after = await fingerprints(
      `<main><form id="ID"><input name="new">${mail}<div>${note}${town}</div></form>`.replaceAll('ID', '77b0d4aa'),
    );
    expect(after).toEqual([before[0], expect.any(String), before[3], before[2], before[1]]);
  });

  test('of a form survives another like it being put before it', async () => {
    const login = '<form><input name="user"><input name="word" type="password"><button>Log in</button></form>';
    expect(await fingerprints(`<form><input name="q"></form>${login}`)).toEqual(
      expect.arrayContaining(await fingerprints(login)),
    );
  });

  test('differs for fields that look alike', async () => {
    expect(new Set(await fingerprints('<form><input name="a"><input name="a"></form>'.repeat(2))).size).toBe(6);
  });

  test('gives an unchanged page the same digest, and a changed one another', async () => {
    const digest = async (label: string, id: string) =>
      snapshotDigest(
        await render(`<form action="/go"><label for="${id}">${label}</label><input id="${id}" class="${id}">`),
      );
    expect(await digest('Name', 'x93811')).toBe(await digest('Name', 'x20457'));
    expect(await digest('Name', 'x93811')).not.toBe(await digest('Town', 'x93811'));
  });
});
