"""A reading room's books, readers and shelves. All are invented."""

import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from itertools import product
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple
from uuid import UUID

from cps import config_sql, constants, db, ub
from sqlalchemy import Float, create_engine
from werkzeug.security import generate_password_hash

from . import ADMIN, BOOKS, CATALOGUE, SETTINGS


class Book(NamedTuple):
    title: str
    author: str
    tag: str
    series: str = ""
    number: int = 1
    language: str = "eng"


TIDEWATER = "Tidewater Chronicles"
# The oldest come first, and so are on the last page.
NAMED = [
    Book("The Salt Orchard", "Marta Quill", "Fiction"),
    Book("The Salt Orchard Companion", "Marta Quillen", "Essays"),
    Book("Winter at Gull Point", "Edwin Thorley", "Mystery"),
    Book("Summer at Gull Point", "Edwin Thorley", "Mystery"),
    Book("The Paper Lighthouse", "Ines Calloway", "Fiction"),
    Book("The Paper Lighthouse Keeper", "Ines Calloway", "Fiction"),
    Book("Low Water", "Rafael Oduya", "Fantasy", TIDEWATER, 1),
    Book("The Reed Crown", "Rafael Oduya", "Fantasy", TIDEWATER, 2),
    Book("A Map of Eels", "Rafael Oduya", "Fantasy", TIDEWATER, 3),
    Book("Ash and Amber", "Rafael Oduya", "Fantasy"),
    Book("Mudlarks", "Hana Brisco", "Children", "Tidewater Tales", 1),
    Book("The Crab Parade", "Hana Brisco", "Children", "Tidewater Tales", 2),
    Book("Otters at School", "Hana Brisco", "Children", "Tidewater Tales", 3),
    Book("Night Ferry to Skarn", "Marta Quill", "Travel"),
    Book("The Drowned Bell", "Edwin Thorley", "Mystery"),
    Book("Copper Rain", "Marta Quill", "Poetry"),
    Book("Copper and Rain", "Marta Quillen", "Essays"),
    Book("Cartas do Farol", "Lia Sampaio", "Fiction", language="por"),
    Book("Der stille Kanal", "Jonas Feldmark", "Mystery", language="deu"),
    Book("Le Jardin des Brumes", "Odile Varenne", "Poetry", language="fra"),
]
AUTHORS = ["Ines Calloway", "Bram Okonedo", "Sunita Marsh", "Colm Ferriby", "Yara Lindqvist"]
TAGS = ["Fiction", "History", "Travel", "Essays", "Science", "Cookery", "Biography"]
PUBLISHERS = ["Harbour Books", "Harbour Books Ltd", "Larkspur Press", "Northgate Editions"]
FORMS = ["A Year of {}", "Notes on {}", "The Book of {}", "Among the {}", "Forgotten {}", "On {}"]
SUBJECTS = ["Bridges", "Herons", "Clocks", "Islands", "Pears", "Kites", "Mills", "Comets", "Wells"]
READERS = ["tomas", "tamsin", "priya", "priyanka", "gareth", "olu"]
SHELVES = {  # whether it is public, and its books' ids
    "Book Club": (True, [16, 3, 25, 31]),
    "Favourites": (False, [1, 8, 40]),
    "Holiday Reading": (False, [22, 47]),
    "Holiday Reading for Kids": (True, [11, 12]),
    "Staff Picks": (True, [7, 52, 60]),
    "To Read": (False, [14, 4, 33, 58]),
}
READ = [1, 7, 8, 25, 40]
# Calibre-Web leaves these to a catalogue's own triggers.
TRIGGERS = """
CREATE TRIGGER book_added AFTER INSERT ON books BEGIN
  UPDATE books SET sort = title_sort(title), uuid = uuid4() WHERE id = new.id;
END;
CREATE TRIGGER book_renamed AFTER UPDATE OF title ON books BEGIN
  UPDATE books SET sort = title_sort(title) WHERE id = new.id;
END;
CREATE TRIGGER book_removed AFTER DELETE ON books BEGIN {} END;
"""


def seed(data: Path) -> None:
    _catalogue(data / BOOKS)
    _readers(data)


def _catalogue(folder: Path) -> None:
    folder.mkdir()
    db.Books.__table__.c.series_index.type = Float()
    db.Books.__table__.dialect_kwargs["sqlite_autoincrement"] = True
    engine = create_engine(f"sqlite:///{folder / CATALOGUE}")
    db.Base.metadata.create_all(engine.execution_options(schema_translate_map={"calibre": None}))
    others = [
        Book(form.format(subject), AUTHORS[index % len(AUTHORS)], TAGS[index % len(TAGS)])
        for index, (subject, form) in enumerate(product(SUBJECTS, FORMS))
    ]
    with closing(sqlite3.connect(folder / CATALOGUE)) as catalogue, catalogue:
        _add(catalogue, "library_id", uuid=str(UUID(int=0)))
        # The address of the first author's page has no id, so no task is about that one.
        _add(catalogue, "authors", name="Ines Calloway", sort="Calloway, Ines", link="")
        for number, book in enumerate([*NAMED, *others], 1):
            _add_book(catalogue, folder, number, book)
        tables = [each for each in db.Base.metadata.tables.values() if "book" in each.c]
        deletions = (f"DELETE FROM {each.name} WHERE book = old.id;" for each in tables)
        catalogue.executescript(TRIGGERS.format(" ".join(deletions)))


def _add(catalogue: sqlite3.Connection, table: str, **values: object) -> int:
    """The id of the record with these values, which may be there already."""
    given, holes = tuple(values.values()), ", ".join("?" * len(values))
    columns = ", ".join(values)
    catalogue.execute(f"INSERT OR IGNORE INTO {table} ({columns}) VALUES ({holes})", given)
    found = catalogue.execute(f"SELECT rowid FROM {table} WHERE ({columns}) = ({holes})", given)
    return int(found.fetchone()[0])


def _add_book(catalogue: sqlite3.Connection, folder: Path, number: int, book: Book) -> None:
    def link(table: str, column: str, **values: object) -> None:
        other = {column: _add(catalogue, table, **values)}
        _add(catalogue, f"books_{table}_link", book=number, **other)

    first, _, rest = book.title.partition(" ")
    author_sort = ", ".join(reversed(book.author.split()))
    path, name = f"{book.author}/{book.title} ({number})", f"{book.title} - {book.author}"
    added = f"{datetime(2022, 1, 1) + timedelta(days=5 * number)}.000000"
    _add(
        catalogue,
        "books",
        id=number,
        title=book.title,
        sort=f"{rest}, {first}" if first in ("A", "The", "Der", "Le") else book.title,
        author_sort=author_sort,
        timestamp=added,
        last_modified=added,
        pubdate=f"{datetime(1995 + number * 7 % 26, 1 + number % 12, 1 + number % 27)}.000000",
        series_index=book.number,
        path=path,
        has_cover=0,
        uuid=str(UUID(int=number)),
    )
    publisher = PUBLISHERS[number % len(PUBLISHERS)]
    link("authors", "author", name=book.author, sort=author_sort, link="")
    link("tags", "tag", name=book.tag)
    link("publishers", "publisher", name=publisher, sort=publisher)
    link("languages", "lang_code", lang_code=book.language)
    if book.series:
        link("series", "series", name=book.series, sort=book.series)
    if number % 3:
        link("ratings", "rating", rating=4 + number % 4 * 2)
    text = f"A sample book by {book.author}."
    _add(catalogue, "comments", book=number, text=f"<p>{text}</p>")
    _add(catalogue, "data", book=number, format="TXT", uncompressed_size=len(text), name=name)
    (folder / path).mkdir(parents=True)
    (folder / path / f"{name}.txt").write_text(text)


def _readers(data: Path) -> None:
    ub.init_db(str(data / SETTINGS))
    session = ub.session
    config_sql.load_configuration(session, config_sql.get_encryption_key(str(data))[0])
    role = constants.ROLE_DOWNLOAD | constants.ROLE_VIEWER | constants.ROLE_PASSWD
    # Saving a reader's form would clear SIDEBAR_RECENT, which has no effect.
    sidebar = constants.ADMIN_USER_SIDEBAR & ~constants.DETAIL_RANDOM & ~constants.SIDEBAR_RECENT
    session.query(config_sql._Settings).update(
        {
            "config_calibre_web_title": "Reading Room",
            "config_books_per_page": 24,
            "config_ratelimiter": False,
            "config_default_role": role,
            "config_default_show": sidebar,
            # Not whichever converters the machine has.
            "config_binariesdir": "",
            "config_converterpath": "",
            "config_kepubifypath": "",
            "config_rarfile_location": "",
        }
    )
    admin = session.query(ub.User).filter_by(name=ADMIN).one()
    admin.email, admin.sidebar_view = "admin@example.com", sidebar
    for name in READERS:
        password = generate_password_hash(token_hex())
        reader = ub.User(name=name, email=f"{name}@example.com", password=password)
        reader.role, reader.sidebar_view = role, sidebar
        reader.kindle_mail = f"{name}.device@example.com"
        session.add(reader)
    for number, (name, (is_public, books)) in enumerate(SHELVES.items(), 1):
        shelf = ub.Shelf(id=number, uuid=str(UUID(int=number)), name=name, user_id=admin.id)
        shelf.is_public = int(is_public)
        session.add(shelf)
        for order, book in enumerate(books, 1):
            shelf.books.append(ub.BookShelf(book_id=book, order=order))
        session.flush()
    session.add_all(ub.ReadBook(book_id=book, user_id=admin.id, read_status=1) for book in READ)
    session.commit()
