// The same app with the settings that urlconform suggests.
import querystring from "node:querystring";
import { app } from "./echo.mjs";

/** @param {string} query */
const parseQuery = (query) => querystring.parse(query, "&", "=", { maxKeys: 0 });
app.set("query parser", parseQuery);

app.get("/whole-list", (request, response) => {
  const ids = [request.query.id ?? []].flat();
  response.json({ value: ids });
});
