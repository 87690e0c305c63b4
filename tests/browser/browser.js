// Debian's Chromium, as found on the path.
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

export const phone = { width: 360, height: 720 };
export const tv = { width: 1920, height: 1080 };

const settings = () => ({
  executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
  chromiumSandbox: process.getuid() !== 0,
  args: ["--disable-gpu", "--disable-quic"],
});

export const launch = () => chromium.launch(settings());

/** Its storage is on the disk, in this folder. */
export const launchOn = (profile) =>
  chromium.launchPersistentContext(profile, { ...settings(), viewport: phone, locale: "en-GB" });
