// A copy at a public address, as a class meets it. The test answers for that address itself.
import { Arcade, PHONE, expect, path, read, test } from "./arcade.js";

const PUBLISHED = "https://school.example/fliperama/";
const LESSON = read("lessons/pet-1-class-and-object.txt");

async function publishedIn(context) {
  await context.route("**/*", (route) =>
    route.fulfill({ path: path(`dist/${route.request().url().slice(PUBLISHED.length) || "index.html"}`) }),
  );
  return new Arcade(await context.newPage(), PUBLISHED);
}

async function scanForTheRoom(teacher) {
  await expect(teacher.id("qr-enlarge")).toBeInViewport({ ratio: 1 });
  await teacher.click("qr-enlarge");
  await expect(teacher.page.locator("dialog .qr")).toBeVisible();
  return teacher.scan();
}

test.use({ locale: "pt-BR" });

test("a phone scans the question of an edited lesson, during a what-if, and answers it", async ({
  context,
  browser,
}) => {
  const teacher = await publishedIn(context);
  await teacher.open();
  await teacher.press("p");
  await teacher.drop(
    LESSON.replace(/^# title.*$/gm, "").replace("\n", "\n# title: Turma da manhã\n"),
    "aula de introdução.txt",
  );
  await expect(teacher.page.locator(".lesson-head")).toContainText("Turma da manhã");
  await teacher.page.goto(teacher.page.url().replace(/\d+$/, "10"));
  await expect(teacher.id("lesson-choice").first()).toBeVisible();
  const question = await teacher.id("lesson-step").textContent();
  await teacher.click("lesson-share");
  const atTheStep = await scanForTheRoom(teacher);
  await teacher.click("dialog-close", "pet-play", "lesson-share");
  expect(await scanForTheRoom(teacher)).toBe(atTheStep);

  const phone = await browser.newContext(PHONE);
  const student = await publishedIn(phone);
  await student.page.goto(atTheStep);
  await expect(student.page.locator(".lesson-head")).toContainText("Turma da manhã");
  await expect(student.id("lesson-step")).toHaveText(question);
  await student.id("lesson-choice").first().tap();
  await expect(student.page.locator("[data-verdict=right]")).toContainText("10");
  await phone.close();
});

test("a lesson too long for a QR code says so on the projector, and its file is the lesson", async ({ context }) => {
  const teacher = await publishedIn(context);
  const steps = Array.from(
    { length: 150 },
    (_, index) => `#TEST_CASE\n# say: ${index ** 7 % 999_983} ${index ** 5 % 99_991}\n`,
  );
  const lesson = `# fliperama v1 pet\n# title: Longa\n${steps.join("")}`;
  await teacher.open("map");
  await teacher.press("p");
  await teacher.drop(lesson, "longa.txt");
  await teacher.click("lesson-share");
  await expect(teacher.page.getByText("longo demais para um QR code")).toBeInViewport();
  expect(await teacher.download("share-file")).toBe(lesson);
});
