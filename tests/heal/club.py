"""A club's office: server-rendered forms, and switches that redesign or break it."""

from html import escape

from tests.servers import Answer, Server, redirect

ERROR = "<span class=error>This is required.</span>"


class Club(Server):
    def __init__(self, changes):
        super().__init__()
        self.changes = set(changes or ())
        self.members = {"ada": {"name": "Ada"}, "bob": {"name": "Bob"}, "cy": {"name": "Cy"}}
        self.sent, self.drafts, self.notice = ["Hello"], [], ""

    def has(self, change, then=True, otherwise=""):
        return then if change in self.changes else otherwise

    def answer(self, asked):
        people = self.has("moved_address", "people", "members")
        first, *rest = [*asked.path.strip("/").split("/"), "", ""]
        name = {"members": "nothing", people: "members", "": "home"}.get(first, first)
        view = getattr(self, f"{asked.method.lower()}_{name}", None)
        body = view(asked, *rest[:2]) if view else Answer("<h1>Not found</h1>", 404)
        if not isinstance(body, str):
            return body
        if self.has("interstitial") and "seen" not in asked.headers.get("cookie", ""):
            return f"""<h1>Our rules have changed</h1><form method=post action=/seen>
              <input type=hidden name=to value="{asked.path}"><button>Got it</button></form>"""
        notice, self.notice = self.notice, ""
        links = {"/": "Home", f"/{people}": self.has("synonyms", "Roster", "Members")}
        links |= {"/letters": "Letters", "/tools": "Tools"}
        menu = "".join(f'<a href="{path}">{text}</a> ' for path, text in links.items())
        menu += self.has(
            "side_form", "<form method=post action=/out><button>Log out</button></form>"
        )
        body = body.replace("/members", f"/{people}")
        return f"<nav>{menu}</nav><main><p role=status>{escape(notice)}</p>{body}</main>"

    def tell(self, notice, path="/members"):
        self.notice = notice
        return redirect(path.replace("members", self.has("moved_address", "people", "members")))

    def post_seen(self, asked, *_):
        return redirect(asked.form["to"], **{"Set-Cookie": "seen=1"})

    def get_home(self, *_):
        return "<h1>Office</h1><p>Welcome to the office.</p>"

    def get_tools(self, *_):
        return "<h1>Tools</h1>" + self.has("other_page", self.new_link(), "<p>Nothing yet.</p>")

    def new_link(self):
        if self.has("link_to_button"):
            return "<form action=/members/new><button>New member</button></form>"
        return f"<a href=/members/new>{self.has('synonyms', 'Enlist', 'New member')}</a>"

    def remove_button(self, key):
        if self.has("no_remove"):
            return f"<form method=post action=/members/{key}/salute><button>Salute</button></form>"
        face = self.has("icons", "<i class=icon-trash style='padding:8px'></i>", "Remove")
        method = self.has("confirm_page", "get", "post")
        return f"<form method={method} action=/members/{key}/remove><button>{face}</button></form>"

    def get_members(self, asked, key, deed):
        if key == "new":
            return self.form({})
        if deed == "remove":
            return """<h1>Are you sure?</h1><form method=post><a href=/members>Keep</a>
              <button>Yes, I am sure</button></form>"""
        if key:
            return f"<h1>{self.members[key]['name']}</h1>{self.remove_button(key)}"
        rows = ""
        for key, member in self.members.items():
            button = self.has("on_own_page", "", self.remove_button(key))
            button = self.has(
                "row_menu", f"<details><summary>More</summary>{button}</details>", button
            )
            rows += f"<tr><td><a href=/members/{key}>{escape(member['name'])}</a>"
            rows += f"<td>{escape(member.get('phone', ''))}<td>{button}"
        link = self.has("other_page", "", self.new_link())
        return f"<h1>Members</h1>{link}<table><tr><th>Name<th>Phone<th>{rows}</table>"

    def form(self, given, errors=(), page=1):
        def field(label, name, control="<input name=NAME value='VALUE'>"):
            control = control.replace("NAME", name).replace("VALUE", escape(given.get(name, "")))
            said = self.has("unmarked", f"<i>{label} is required.</i>", ERROR)
            error = said * (name in errors)
            return f"<p><label>{label} {control}</label>{error}</p>"

        teams = "<select name=NAME><option><option>Blue<option>Red</select>"
        name = field(self.has("synonyms", "Full name", "Name"), "f1")
        phone = field(self.has("synonyms", "Mobile", "Phone"), "f2")
        phone = self.has("no_phone", field("Fax", "f7") + field("Sponsor", "f8"), phone)
        phone = self.has("accordion", f"<details><summary>Reach</summary>{phone}</details>", phone)
        team = field("Team", "f3", *[teams] * bool(self.has("select")))
        team += field("Notes", "f4") + self.has("required", field("Locker", "f5"))
        terms = """<label><input type=checkbox onchange="form.go.disabled = !checked">
          I accept the rules</label>"""
        state = "disabled" * bool(self.has("disabled") or self.has("terms"))
        save = f"<button name=go {self.has('dead', 'type=button')} {state}"
        save += self.has("throws", " type=button onclick=nothing()")
        save += f">{self.has('synonyms', 'Make it so', 'Save')}</button>"
        veil = "<span style='position:absolute;inset:-5px'></span>"
        save = self.has("covered", f"<span style=position:relative>{save}{veil}</span>", save)
        save = self.has("terms", terms) + save + self.has("spare", " <button>Submit</button>")
        save += self.has("another", " <button name=again value=1>Save and add another</button>")
        save += self.has("stay", " <button>Save and continue editing</button>")
        body = name + phone + team + save
        if self.has("wizard"):
            kept = "".join(f"<input type=hidden name={k} value='{v}'>" for k, v in given.items())
            body = team + "<button name=next value=1>Next</button>"
            body = body if page == 1 else kept.replace("=next", "=was") + name + phone + save
        twin = """<aside><h2>Newsletter</h2><form method=post action=/letters>
          <label>Name <input name=n></label><button>Save</button></form></aside>"""
        return f"{self.has('twins', twin)}<h1>New member</h1><form method=post>{body}</form>"

    def post_members(self, asked, key, deed):
        form = asked.form
        if self.has("crash"):
            return Answer("<h1>Internal Server Error</h1>", 500)
        if deed == "salute":
            return self.tell("Member saluted")
        if deed == "remove":
            del self.members[key]
            return self.tell("Member removed")
        if self.has("refuses"):
            return "<p class='alert error'>That could not be done.</p>" + self.form(form)
        if "next" in form:
            return self.form(form, page=2)
        needed = ["f1", *["f5"] * bool(self.has("required"))]
        if missing := [name for name in needed if name not in form]:
            return self.form(form, missing)
        names = {"f1": "name", "f2": "phone", "f3": "team", "f4": "notes", "f7": "fax", "f8": "by"}
        member = {names[name]: value for name, value in form.items() if name in names}
        if not self.has("forgets"):
            self.members[f"m-{len(self.asked)}"] = member
        return self.tell("Member added", "/members" + "/new" * ("again" in form))

    def get_letters(self, asked, key, _):
        if key == "review":
            return "<h1>Look it over</h1><form method=post action=/letters/go><button>Confirm"
        send = self.has("no_send", "", "<button formaction=/letters/send>Send</button>")
        letters = "".join(f"<li>{escape(each)}" for each in self.sent + self.drafts)
        return f"""<h1>Letters</h1><form method=post action=/letters/draft>
          <label>Text <input name=text></label> <button>Save draft</button> {send}
          <a href=/letters>Start over</a></form><ul>{letters}</ul>"""

    def post_letters(self, asked, key, _):
        if key == "draft":
            self.drafts.append(asked.form.get("text", ""))
            return self.tell("Draft saved", "/letters")
        if key == "send":
            self.waiting = asked.form["text"]
            if not self.has("no_review"):
                return redirect("/letters/review")
        if key:
            self.sent.append(self.waiting)
        return self.tell("Letter sent" if key else "Subscribed", "/letters")
