// A local magazine's staff, posts and readers. All are invented.
const ghost = require("./ghost.cjs");

const STAFF = [
  ["Beatriz Lund", "Editor"],
  ["Callum Reed", "Author"],
  ["Callum Reeder", "Author"],
  ["Dev Anandan", "Author"],
];
const TAGS = [
  "Recipes",
  "Recipes Archive",
  "Travel",
  "Gardening",
  "Interviews",
  "Opinion",
  "Winter Sale",
  "Winter Sale Preview",
];
// Title, status, author (0 is the owner) and tag. The oldest come first.
const POSTS = [
  ["Ten Tides in a Day", "published", 1, "Travel"],
  ["Ten Tides in a Day, Revisited", "published", 1, "Travel"],
  ["The Last Eel Catcher", "published", 4, "Interviews"],
  ["Lanterns on the Sea Wall", "draft", 4, "Opinion"],
  ["Pickling Samphire", "draft", 0],
  ["Pickling Sea Beet", "draft", 0],
  ["Mending a Clinker Hull", "draft", 1],
];
const FORMS = [
  "A Morning Among the",
  "In Praise of",
  "What Became of the",
  "Counting the",
  "A Short History of",
  "Living with",
];
const SUBJECTS = [
  "Oyster Beds",
  "Salt Pans",
  "Curlews",
  "Ferries",
  "Dunes",
  "Allotments",
  "Sluices",
  "Orchards",
  "Beach Huts",
  "Windmills",
];
const MEMBERS = [
  "Helen Marsh",
  "Helen Marshall",
  "Oskar Brandt",
  "Oskar Brandtner",
  "Kofi Osei",
  "Kwame Osei",
];
const FIRST_NAMES = [
  "Amara",
  "Bruno",
  "Celia",
  "Dmitri",
  "Esme",
  "Farid",
  "Greta",
  "Hugo",
  "Imani",
  "Joss",
  "Lena",
  "Mateo",
];
const LAST_NAMES = [
  "Abbott",
  "Castell",
  "Dunmore",
  "Fenwick",
  "Ibarra",
  "Kowal",
  "Nakamura",
  "Pryce",
  "Sandoval",
  "Whitlock",
];
const ADDRESSES = { "Kofi Osei": "kofi@example.com", "Kwame Osei": "k.osei@example.com" };
const SETTINGS = {
  title: "The Estuary Post",
  description: "Stories from the marshes",
  cover_image: null,
  explore_ping: false,
  social_web: false,
  unsplash: false,
  web_analytics: false,
};

// The letter stands for the kind of record.
const id = (letter, number) => letter + String(number).padStart(23, "0");
const day = (number) => new Date(Date.UTC(2023, 0, 1 + number, 9));
const address = (name) => ADDRESSES[name] ?? `${name.toLowerCase().replace(" ", ".")}@example.com`;

function lexical(text) {
  const block = (type, children) => ({
    children,
    direction: "ltr",
    format: "",
    indent: 0,
    type,
    version: 1,
  });
  const words = {
    detail: 0,
    format: 0,
    mode: "normal",
    style: "",
    text,
    type: "extended-text",
    version: 1,
  };
  return JSON.stringify({ root: block("root", [block("paragraph", [words])]) });
}

async function seed() {
  let made = 0;
  ghost("bson-objectid").prototype.generate = () =>
    Buffer.from(id("f", ++made), "hex").toString("latin1");
  await ghost("./core/boot")({ server: false });
  const models = ghost("./core/server/models");
  const knex = ghost("./core/server/data/db/connection");
  const options = () => ({ context: { internal: true }, importing: true });

  await knex.raw("PRAGMA synchronous = OFF");
  for (const post of await knex("posts"))
    await models.Post.destroy({ id: post.id, context: { internal: true } });
  const settings = Object.entries(SETTINGS).map(([key, value]) => ({ key, value }));
  await models.Settings.edit(settings, { context: { internal: true } });
  await knex("newsletters").update({ name: "Weekly Digest" });
  await knex("users").update({
    name: "Ada Sample",
    slug: "ada",
    email: "admin@example.com",
    status: "active",
  });

  const authors = [(await knex("users").first()).id];
  for (const [name, role] of STAFF) {
    const user = {
      id: id("a", authors.length),
      name,
      email: address(name),
      password: crypto.randomUUID(),
    };
    const roles = [(await knex("roles").where({ name: role }).first()).id];
    authors.push((await models.User.add({ ...user, roles }, { context: { internal: true } })).id);
  }
  for (const [index, name] of TAGS.entries())
    await models.Tag.add({ id: id("b", index + 1), name }, options());

  const titles = SUBJECTS.flatMap((subject) => FORMS.map((form) => `${form} ${subject}`));
  const others = titles.map((title, n) => [
    title,
    n % 15 ? "published" : "draft",
    n % 4,
    TAGS[n % 6],
  ]);
  const tiers = await knex("products").where({ type: "paid" }).select("id"); // as the editor saves them
  const pages = ["About", "Contact", "Write for Us"].map((title) => [
    title,
    "published",
    0,
    null,
    "page",
  ]);
  for (const [index, [title, status, author, tag, type = "post"]] of [
    ...POSTS,
    ...others,
    ...pages,
  ].entries()) {
    const date = day(5 * index);
    const post = {
      id: id("c", index + 1),
      title,
      status,
      type,
      tiers,
      created_at: date,
      updated_at: date,
    };
    post.lexical = lexical(`This is a sample text for ${title}.`);
    post.authors = [{ id: authors[author] }];
    post.tags = tag ? [{ id: id("b", TAGS.indexOf(tag) + 1) }] : [];
    if (status === "published")
      Object.assign(post, { published_at: date, published_by: authors[author] });
    await models.Post.add(post, options());
  }

  const newsletters = await knex("newsletters").select("id");
  const names = [
    ...MEMBERS,
    ...LAST_NAMES.flatMap((last) => FIRST_NAMES.map((first) => `${first} ${last}`)),
  ];
  for (const [index, name] of names.entries()) {
    const labels =
      index % 7 === 6 ? [{ name: ["Volunteer", "Press", "Supporter"][index % 3] }] : [];
    const member = {
      id: id("d", index + 1),
      name,
      email: address(name),
      created_at: day(3 * index),
    };
    await models.Member.add({ ...member, email_disabled: false, labels, newsletters }, options());
  }
}

seed().then(
  () => process.exit(0),
  (error) => {
    console.error(error);
    process.exit(1);
  },
);
