import { Builder, type WebDriver } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findOnPath } from './browser';

/** Each engine's WebDriver server, and what to ask it for. */
export const ENGINES = {
  Firefox: { program: 'geckodriver', capabilities: { browserName: 'firefox' } },
  WebKit: { program: 'WebKitWebDriver', capabilities: { browserName: 'MiniBrowser' } },
};

export async function startBrowser(
  engine: keyof typeof ENGINES,
): Promise<{ driver: WebDriver; close(): Promise<void> }> {
  const { program, capabilities } = ENGINES[engine];
  const path = findOnPath([program]);
  if (!path) throw new Error(`${engine} cannot run: ${program} is not on PATH`);
  const port = await findFreePort('127.0.0.1');
  // Under C.UTF-8, WebKit gives pages the language "C", which Intl refuses. Under C it gives en-US.
  const env = { ...process.env, LC_ALL: 'C' };
  const service = new DriverService(path, { hostname: '127.0.0.1', port, env, args: [`--port=${port}`] });
  try {
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities(capabilities)
      .build();
    return { driver, close: () => driver.quit().finally(() => service.kill()) };
  } catch (error) {
    await service.kill();
    throw error;
  }
}
