// Wrong on purpose: `redirect` escapes a space, but takes a value's "?", "#" and "/" for the URL's.
import { app } from "./echo.mjs";

app.get("/faulty", (request, response) => {
  response.redirect(`/orders/${request.query.q}`);
});
