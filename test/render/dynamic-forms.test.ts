import { describe, expect, test } from '@jest/globals';
import { testSite } from './site.js';
import { fieldNamed, namesOf, sharedRenderer } from './support.js';

const site = await testSite();
const renderer = sharedRenderer({ allowHosts: [site.host] });
const namesIn = async (html: string) => namesOf(await renderer.render({ url: site.serve('/', html) }));
const BUILD = `() => document.body.insertAdjacentHTML('beforeend', '<input name=late>')`;

site.serve('/data', (_, response) => void setTimeout(() => response.end('["Panda","Punto"]'), 50));
site.serve('/never', () => {});

describe('a form that is built late is found', () => {
  test.each([
    ['by a timer', `setTimeout(${BUILD}, 3000)`],
    ['after a request and a timer', `fetch('/data').then(() => setTimeout(${BUILD}, 500))`],
    [
      'in animation frames',
      `setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(${BUILD}, 200))), 4000)`,
    ],
    [
      'once its holder has a size',
      `new ResizeObserver(([{ contentRect }]) => contentRect.width > 99 && (${BUILD})()).observe(far)`,
    ],
    ['only in a tab that is shown', `if (!document.hidden && document.visibilityState == 'visible') (${BUILD})()`],
    ['when the browser is idle', `requestIdleCallback(${BUILD})`],
    ['while a request never ends', `fetch('/never'); setTimeout(${BUILD}, 1000)`],
    [
      'after a redirect by script',
      `location.search ? setTimeout(${BUILD}, 900) : setTimeout(() => (location.search = 'a'), 900)`,
    ],
    [
      'when it is scrolled to',
      `new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && (${BUILD})()).observe(far)`,
    ],
  ])('%s', async (_, script) => {
    const body = '<body><div style="height: 3000px"></div><div id="far">Loading</div>';
    expect(await namesIn(`${body}<script>${script}</script>`)).toEqual(['late']);
  });

  test('in a page that asks for a process of its own', async () => {
    const url = site.serve('/isolated', (_, response) => {
      const policies = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
      response.writeHead(200, { 'content-type': 'text/html', ...policies });
      response.end(`<body><script>setTimeout(${BUILD}, 3000)</script>`);
    });
    expect(namesOf(await renderer.render({ url }))).toEqual(['late']);
  });

  test('in a frame that loads lazily', async () => {
    site.serve('/inner', '<input name="late">');
    expect(await namesIn('<div style="height: 9000px"></div><iframe loading="lazy" src="/inner"></iframe>')).toEqual([
      'late',
    ]);
  });
});

describe('exploring reveals a field behind', () => {
  const hidden = '<p id="more" hidden><input name="more"></p>';
  test.each([
    ['a checkbox', `<input type="checkbox" name="a" onchange="more.hidden = !checked">${hidden}`],
    [
      'a slow handler',
      `<input type="checkbox" name="a" onchange="setTimeout(() => (more.hidden = !checked), 300)">${hidden}`,
    ],
    [
      'an animation frame',
      `<input type="checkbox" name="a" onchange="requestAnimationFrame(() => (more.hidden = !checked))">${hidden}`,
    ],
    [
      'a long list',
      `<select name="a" onchange="more.hidden = value != 30">${Array.from({ length: 40 }, (_, at) => `<option>${at}`).join('')}</select>${hidden}`,
    ],
    ['a disclosure', '<input name="a"><details><summary>More</summary><input name="more"></details>'],
    [
      'a style rule',
      '<style>:not(:checked) + p { display: none }</style><input type="checkbox" name="a"><p><input name="more">',
    ],
    [
      'a style rule on an option',
      '<style>form:not(:has([value=b]:checked)) p { display: none }</style><form><select name="a"><option>a<option value="b">b</select><p><input name="more"></form><script></script>',
    ],
    [
      'a style rule that unfolds slowly',
      '<style>p { overflow: hidden; max-height: 0; transition: 9s } :checked + p { max-height: 50px }</style><input type="checkbox" name="a"><p><input name="more">',
    ],
    ['a link', `<input name="a"><a href="#" onclick="more.hidden = false">Advanced search</a>${hidden}`],
    [
      'a link to a target',
      '<style>p:not(:target) { display: none }</style><input name="a"><a href="#p">More options</a><p id="p"><input name="more">',
    ],
    [
      'a popover',
      '<input name="a"><button popovertarget="p">Passengers</button><div id="p" popover><input name="more"></div>',
    ],
    [
      'a dialog that is dismissed',
      `<input type="checkbox" name="a" onchange="more.hidden = confirm('Hide?')">${hidden}`,
    ],
    [
      'a custom list',
      `<div id="a" role="combobox" aria-controls="list" aria-expanded="false" onclick="list.hidden = !list.hidden">Card</div>
      <ul id="list" role="listbox" hidden onclick="more.hidden = event.target.textContent != 'Bank'; hidden = true"><li role="option">Card<li role="option">Bank</ul>${hidden}`,
    ],
  ])('%s', async (_, html) => {
    expect(await namesIn(html)).toEqual(['a', 'more']);
  });

  test('two steps, which it reports in order', async () => {
    const html = `<label><input type="checkbox" name="a" onchange="b.hidden = !checked"> Ship</label>
      <select id="b" hidden onchange="more.hidden = value != 'Abroad'"><option>Home<option>Abroad</select>${hidden}`;
    const { states } = await renderer.render({ html });
    expect(states.at(-1)!.steps).toEqual([
      { action: 'click', frames: [], selector: 'input[name="a"]', text: 'Ship' },
      { action: 'select', frames: [], selector: '[id="b"]', value: 'Abroad', text: 'Abroad' },
    ]);
  });
});

describe('exploring', () => {
  test('reaches the last of very many boxes, and still waits for a script to react', async () => {
    const last = '<input type="checkbox" name="last" onchange="setTimeout(() => (more.hidden = !checked), 40)">';
    const html = `${'<input type="checkbox">'.repeat(400)}${last}<input id="more" hidden>`;
    expect((await namesIn(html)).slice(-2)).toEqual(['last', 'more']);
  });

  test('reports a field once, though the form is built anew at each step', async () => {
    const script = `const draw = (on) => (f.innerHTML = '<p>Town <input name=town><p><input type=checkbox name=a onchange=draw(checked) '
      + (on ? 'checked> Gift <p>Note <input name=note>' : '> Gift')); draw(false)`;
    expect(await namesIn(`<form id="f"></form><script>${script}</script>`)).toEqual(['town', 'a', 'note']);
  });

  test('goes on to the other controls of a form that was built anew', async () => {
    const script = `const on = {}; const box = (name) => '<p>' + name + '<input type=checkbox name=' + name + ' onchange="on[name] = checked; draw()"'
      + (on[name] ? ' checked><input name=more-' + name + '>' : '>'); const draw = () => (f.innerHTML = box('a') + box('b')); draw()`;
    expect(await namesIn(`<form id="f"></form><script>${script}</script>`)).toEqual(['a', 'b', 'more-a', 'more-b']);
  });

  const CARS = `<select name="make" onchange="fetch('/write', { method: 'POST' }); fetch('/data').then((reply) => reply.json())
    .then((names) => (model.innerHTML = names.map((name) => '<option>' + name).join('')))"><option value="">Make<option>Fiat</select>
    <select id="model"></select>`;

  test('makes no request, and says so', async () => {
    const snapshot = await renderer.render({ url: site.serve('/', CARS) });
    expect(snapshot.unexplored).toEqual(['network-blocked']);
    expect(site.requests).toEqual(['GET /']);
  });

  test('reads from the same site when allowed to, and finds dependent options', async () => {
    const snapshot = await renderer.render({ url: site.serve('/', CARS) }, { allowReads: true });
    expect(fieldNamed(snapshot, 'model').dependentOptions).toMatchObject([
      { steps: [{ action: 'select', value: 'Fiat' }], options: [{ text: 'Panda' }, { text: 'Punto' }] },
    ]);
    expect(new Set(site.requests)).toEqual(new Set(['GET /', 'GET /data']));
  });

  test('never submits, navigates or opens anything, and carries on after an attempt', async () => {
    const acts = [
      'form.submit()',
      'form.requestSubmit()',
      "location = '/gone'",
      "window.open('/popup')",
      "navigator.sendBeacon('/beacon')",
      "new WebSocket('ws://' + location.host)",
      'history.back()',
      "location = 'about:blank'",
    ];
    const boxes = acts.map((act) => `<input type="checkbox" onchange="${act}">`).join('');
    const last = '<input type="checkbox" onchange="more.hidden = false"><input id="more" hidden>';
    expect(await namesIn(`<form action="/submit">${boxes}${last}</form>`)).toContain('more');
    expect(site.requests).toEqual(['GET /']);
  });

  test('stops at its budget of states, and says so', async () => {
    const options = Array.from({ length: 60 }, (_, at) => `<option>${at}`).join('');
    const html = `<select onchange="box.innerHTML = '<input name=n' + value + '>'">${options}</select><p id="box">`;
    expect((await renderer.render({ html })).unexplored).toEqual([expect.stringMatching(/budget/)]);
  });

  test('can be turned off', async () => {
    const html = '<input type="checkbox" name="a" onchange="more.hidden = false"><input id="more" hidden>';
    const snapshot = await renderer.render({ html }, { explore: false });
    expect([namesOf(snapshot), snapshot.unexplored]).toEqual([['a'], ['not-explored']]);
  });

  test.each([
    ['with scripts', '<script></script>'],
    ['without', ''],
  ])('gives a picture of each state of a page %s', async (_, script) => {
    const html = `<body style="background: #fc0"><input name="a"><details><summary>More</summary><input name="b"></details><p style="margin-top: 1500px">End${script}`;
    const { snapshot, pictures } = await renderer.renderWithPictures({ html });
    expect(pictures.map((picture) => Buffer.from(picture).toString('latin1', 8, 12))).toEqual(['WEBP', 'WEBP']);
    expect(pictures[0]).not.toEqual(pictures[1]);
    expect(snapshot.states.map(({ width }) => width)).toEqual([1280, 1280]);
  });
});
