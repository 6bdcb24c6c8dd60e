import { defineConfig } from "@playwright/test";

const port = process.env.PORT ?? "4174";
// Not the root, to show that the site works under any path.
const path = "/some/folder/";

export default defineConfig({
  testDir: "tests",
  projects: [
    { name: "tests", testMatch: "*.test.ts" },
    { name: "screenshots", testMatch: "screenshots.ts" },
    { name: "measure", testMatch: "measure.ts" },
  ],
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 1,
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}${path}`,
    actionTimeout: 30_000,
    // Only the offline tests wait for every file to be cached.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
      ],
    },
  },
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${port} --strictPort --base ${path}`,
    url: `http://127.0.0.1:${port}${path}`,
  },
});
