import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  // With relative addresses, and the screen after the `#`, the site works under any path.
  base: "./",
  // The content security policy allows nothing inline.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false }, reportCompressedSize: false },
  worker: { format: "es" },
  plugins: [
    VitePWA({
      injectRegister: "script-defer",
      manifest: {
        name: "Sudoku and chemistry",
        short_name: "Sudoku",
        description: "Sudoku and chemical equations, with the reason for every answer",
        theme_color: "#f8f7f3",
        background_color: "#f8f7f3",
        icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,woff2}"],
        maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
        // A new version waits until the old one's tabs are closed: they may still load its files.
        skipWaiting: false,
        clientsClaim: true,
      },
    }),
  ],
});
