import express from "express";

export const app = express();

app.get("/segment/:value", (request, response) => {
  response.json({ value: request.params.value });
});
app.get("/param", (request, response) => {
  response.json({ value: request.query.q });
});
app.get("/list", (request, response) => {
  response.json({ value: request.query.id });
});

/** @param {string} text */
const encode = (text) =>
  encodeURIComponent(text).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
app.get("/open", (request, response) => {
  const id = String(request.query.id ?? "");
  if (["", ".", ".."].includes(id)) return response.sendStatus(400);
  const order = `/orders/${encode(id)}`;
  response.redirect(`/login?next=${encode(order)}`);
});
app.get("/search", (request, response) => {
  const q = String(request.query.q ?? "");
  response.links({ next: `/search?q=${encode(q)}&page=2` }).end();
});

app.listen(Number(process.argv[2]), "127.0.0.1");
