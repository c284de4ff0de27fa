import { deepEqual, equal, match } from 'node:assert/strict';
import { after, afterEach, before, beforeEach, describe, test } from 'node:test';
import { By, Key, until, type WebDriver, type WebElement } from 'selenium-webdriver';
import { ENGINES, startBrowser } from './drivers';
import { serve } from './serve';

const PATIENCE_MS = 60_000;

const site = await serve();
after(() => site.close());
// A document of the site's origin that runs none of its code.
const elsewhere = `${site.url}icon.svg`;

for (const engine of Object.keys(ENGINES) as (keyof typeof ENGINES)[]) {
  describe(engine, () => {
    let driver: WebDriver;
    let close: () => Promise<void>;
    let firstTab: string;

    const find = (by: By): Promise<WebElement> => driver.wait(until.elementLocated(by), PATIENCE_MS);
    const button = (text: string): Promise<WebElement> => find(By.xpath(`//button[contains(., "${text}")]`));
    const sees = (text: string): Promise<unknown> => find(By.xpath(`//main[contains(., "${text}")]`));
    const type = (keys: string): Promise<void> => driver.actions().sendKeys(keys).perform();
    const reload = (): Promise<void> => driver.navigate().refresh();
    const texts = (selector: string): Promise<string[]> =>
      driver.executeScript(
        'return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)',
        selector,
      );
    const marks = async (): Promise<string> => (await texts('.sheet [data-mark]')).join(' ');

    async function press(...targets: (string | By)[]): Promise<void> {
      for (const target of targets) {
        await (await (typeof target === 'string' ? button(target) : find(target))).click();
      }
    }

    async function doubleClick(text: string): Promise<void> {
      const target = await button(text);
      await driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', target);
      await driver.actions().doubleClick(target).perform();
    }

    async function open(route: string): Promise<void> {
      await driver.get(`${site.url}#/${route}`);
      await find(By.css('h1'));
    }

    async function inAnotherTab(route: string, act: () => Promise<unknown>): Promise<void> {
      await driver.switchTo().newWindow('tab');
      await open(route);
      await act();
      await driver.switchTo().window(firstTab);
    }

    before(async () => {
      ({ driver, close } = await startBrowser(engine));
      firstTab = await driver.getWindowHandle();
    });

    beforeEach(async () => {
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      await driver.get(elsewhere);
      await driver.executeScript('localStorage.clear()');
    });

    afterEach(async () => {
      for (const tab of await driver.getAllWindowHandles()) {
        await driver.switchTo().window(tab);
        if (tab !== firstTab) await driver.close();
      }
      await driver.switchTo().window(firstTab);
    });

    after(() => close?.());

    test('home: Back returns to where the page was', async () => {
      await driver.manage().window().setRect({ width: 600, height: 700 });
      await open('');
      const link = await find(By.css('.lid[href="#/rpsls"]'));
      const top = await driver.executeScript(
        'arguments[0].scrollIntoView({ block: "center" }); return scrollY',
        link,
      );
      await link.click();
      await sees('Choose your weapon.');
      equal(await driver.executeScript('return scrollY'), 0);
      await driver.navigate().back();
      await driver.wait(
        () => driver.executeScript('return scrollY > 500 && Math.abs(scrollY - arguments[0]) < 2', top),
        PATIENCE_MS,
      );
    });

    test('bowling: a game to its end, opened again after a new one and a reload', async () => {
      await open('bowling');
      await press('All down');
      await doubleClick('Enter 10');
      equal(await marks(), 'X');
      await type('8/3610');
      equal(await marks(), 'X 8 / 3 6 X');
      await reload();
      await sees('frame 5, ball 1');
      await type('9/8/X9/9-XX15');
      await sees('Final score: 169');
      await press('New game');
      await reload();
      await press('Open game 1');
      await sees('Final score: 169');
    });

    test('bowling: an arrow key or a letter on Variant leaves the game', async () => {
      await open('bowling');
      await type('72');
      await driver.executeScript('document.querySelector(".lane select").focus()');
      await type(`d${Key.ARROW_DOWN}`);
      await reload();
      await sees('frame 2, ball 1');
    });

    test('Pick15: a game against the perfect robot, and its review', async () => {
      await open('pick15');
      await press('Robot: off', 'Robot: random', 'Robot: smart');
      for (const number of [2, 7, 9]) {
        await sees('Red to move');
        await press(`: ${number}`);
      }
      await sees('Blue wins: 6 + 5 + 4 = 15');
      await reload();
      await sees('A draw became a loss');
    });

    test('dice: a game to its end, with a hint, the expert and a review', async () => {
      await open('fullhouse-dice');
      await press(By.css('[type="checkbox"]'));
      await sees('Hint: the');
      await press('Die', By.css('[data-hint]'));
      await doubleClick('Skip');
      await reload();
      await sees('Round 2,');
      await press(...Array(11).fill('Skip'));
      await type(Key.ENTER + Key.ENTER);
      await sees('The expert scores');
      await sees('lowered the final score');
    });

    test('RPSLS: a match to its end, with a double click on every Fight', async () => {
      await open('rpsls');
      for (const weapon of ['Rock', 'Paper', 'Scissors', 'Lizard', 'Spock']) {
        await press(weapon);
        await doubleClick('Fight');
      }
      const [result] = await texts('dialog[open] h2');
      match(result, /\d–\d/);
      // Firefox glides to the dialog, and WebDriver's click does not wait for a button to stand still.
      await (await button('New match')).sendKeys(Key.ENTER);
      await reload();
      await press('Undo');
      await sees(result);
    });

    test('league: the sample is shown with its chart, and kept', async () => {
      await open('league');
      await press('Try a sample league');
      await sees('Hawks');
      await reload();
      await sees('Hawks');
      await find(By.css('main canvas'));
    });

    test("two tabs: Back from another site keeps the other tab's moves", async () => {
      await open('bowling');
      await type('X');
      await driver.get(elsewhere);
      await inAnotherTab('bowling', () => type('9-'));
      await driver.navigate().back();
      await sees('frame 3, ball 1');
      await type('7');
      await reload();
      await sees('frame 3, ball 2');
      equal(await marks(), 'X 9 - 7');
    });

    test('two tabs: an edit stays with its bowler when an earlier one is removed', async () => {
      await open('bowling');
      await press('Add bowler', 'Add bowler', 'Edit Bowler 2');
      await (await find(By.css('dialog input'))).sendKeys(Key.END, 'nd');
      await inAnotherTab('bowling', () => press('Edit Bowler 1', 'Remove'));
      await driver.wait(async () => (await texts('.bowler')).length === 2, PATIENCE_MS);
      await press('Save');
      deepEqual(await texts('.bowler-name bdi'), ['Bowler 2nd', 'Bowler 3']);
      deepEqual(await texts('dialog[open]'), []);
    });

    test("two tabs: with storage full, the other's setting leaves unsaved moves", async () => {
      await open('fullhouse-dice');
      await driver.executeScript(`for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage.setItem('filler', (localStorage.filler ?? '') + 'x'.repeat(size)); } catch {}
      }`);
      await press('Skip');
      await sees('will not store');
      await inAnotherTab('fullhouse-dice', () => press(By.css('[type="checkbox"]')));
      await sees('Hint: the');
      await sees('Round 2,');
    });

    test('two tabs: their robots make one move', async () => {
      await open('pick15');
      await press('Robot: off');
      let seen: string[] = [];
      await inAnotherTab('pick15', async () => {
        await press(': 5');
        await sees('blue played');
        seen = await texts('.board [data-player]');
      });
      await sees('blue played');
      deepEqual(await texts('.board [data-player]'), seen);
    });
  });
}
