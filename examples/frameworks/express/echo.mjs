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

app.listen(Number(process.argv[2]), "127.0.0.1");
