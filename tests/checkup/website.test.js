import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { examineWebsite } from "../../src/checkup/website.ts";

test("a port in use gets a warning, and a free one passes", async () => {
  const squatter = createServer().listen(0, "127.0.0.1");
  await once(squatter, "listening");
  const web = { host: "127.0.0.1", port: squatter.address().port };
  expect(await examineWebsite(web)).toMatchObject({
    status: "warning",
    message: expect.stringContaining("change web.port"),
  });
  await once(squatter.close(), "close");
  expect(await examineWebsite(web)).toMatchObject({ status: "ok" });
});
