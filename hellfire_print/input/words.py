"""The words that readers know, in English, French, German, Spanish, Portuguese and Russian.

Every language is tried on every file, whatever the game's language is.
"""

import re
from functools import cache

from hellfire_print.input.spelling import fold

SHEET = "sheet"
"""What a heading means that only stands over ratings, labelled lines or other headings."""

_WORDINGS = {
    "en": {
        # By the key of a character. Its own name, and the model's synonyms, need no entry.
        "name": "full name",
        "short_name": "nickname",
        "player": "played by",
        "persona": "public face, public identity",
        "groups": "faction, factions, affiliation, affiliations",
        "blurb": "teaser, casting blurb, casting hint",
        "appearance": "physical description, looks, what you look like",
        "history": "background, back story, story, story so far, biography, bio, past, life story, "
        "who you are, about you",
        "personality": "temperament, how to play, how to play you, roleplaying hints, "
        "roleplaying notes, roleplaying tips, playing tips",
        "goals": "objectives, objective, aims, motivations, agenda, what you want",
        "relationships": "relationship, relations, connections, ties, people, people you know, "
        "who you know, whom you know, others, other characters, other people",
        "notes": "player notes, notes for the player, notes for player, notes for you",
        "trivia": "fun facts",
        "costume": "costuming, costume hints, costume notes, costume suggestions, costume ideas, "
        "what to wear",
        "content_warnings": "content warning, content notes, trigger warnings, cw",
        "equipment": "items, possessions, belongings, starting items, starting equipment, "
        "what you carry",
        "abilities": "special abilities",
        "experience": "xp",
        SHEET: "sheet, character sheet, sample character, stats, statistics, stat block, ratings, "
        "attributes, traits, numbers, mechanics, basics, details, profile, at a glance, "
        "basic information, basic info, vital statistics, information, player information",
        # These change no heading's meaning: `Your Goals`, `Known Relationships`.
        "opening": "your, my, the, known, personal, character, character's, main, key, current",
        # These stand over some ratings, and add nothing to them.
        "group of ratings": "physical, mental, social, special",
        # What heads the first column of a table of relationships.
        "column of names": "name, who, character, person",
        # The books write a character's hidden side for the narrators, under labels with these.
        "in doubt": "secret, secrets, private, plot, plots",
        # A section whose heading holds one of these is quoted in the narrator's book.
        "secret": "secret",
        # A line with one of these is a heading, and nobody's name.
        "in no name": "you, your, what, how, why, when, where, about, act, round, part, chapter",
    },
    "fr": {
        "name": "nom, nom complet, personnage, nom du personnage",
        "short_name": "surnom, nom court",
        "alias": "pseudonyme, fausse identité, connu comme, connue comme",
        "player": "joueur, joueuse, joué par, jouée par, interprète",
        "pronouns": "pronom, pronoms",
        "persona": "image publique, identité publique",
        "groups": "groupe, groupes",
        "blurb": "accroche, en bref",
        "appearance": "apparence, description physique",
        "history": "histoire, passé, historique, biographie, qui vous êtes, qui tu es",
        "personality": "personnalité, caractère, conseils de jeu, conseils d'interprétation",
        "goals": "objectif, objectifs, but, buts, ce que vous voulez, ce que tu veux",
        "relationships": "liens, autres personnages, qui vous connaissez",
        "notes": "notes du joueur, notes pour le joueur",
        "costume": "tenue, conseils de costume",
        "content_warnings": "avertissements, thèmes sensibles",
        "equipment": "équipement, objets, inventaire, matériel",
        "abilities": "capacités, capacités spéciales, pouvoirs",
        "experience": "expérience",
        SHEET: "fiche, fiche de personnage, caractéristiques, attributs, valeurs",
        "opening": "votre, vos, ton, ta, tes, mon, mes, le, la, les",
        "column of names": "nom, qui, personnage",
        "in doubt": "privé, intrigue, intrigues",
        "in no name": "vous, votre, vos, tes, qui, quoi, comment, pourquoi, acte, manche, chapitre",
    },
    "de": {
        "name": "figur, charaktername, voller name, rollenname",
        "short_name": "spitzname, kurzname, rufname",
        "alias": "deckname, bekannt als",
        "player": "spieler, spielerin, gespielt von",
        "pronouns": "pronomen",
        "persona": "öffentliches bild, öffentliche rolle",
        "groups": "gruppe, gruppen, fraktion, fraktionen",
        "blurb": "kurzbeschreibung, in kürze",
        "appearance": "aussehen, erscheinung, äußeres, beschreibung",
        "history": "geschichte, vorgeschichte, hintergrund, hintergrundgeschichte, vergangenheit,"
        " biografie, wer du bist",
        "personality": "persönlichkeit, wesen, charakterzüge, spieltipps",
        "goals": "ziel, ziele, was du willst",
        "relationships": "beziehung, beziehungen, verbindungen, wen du kennst, andere figuren",
        "notes": "spielernotizen, hinweise für dich",
        "costume": "kostüm, kostümtipps, kleidung, gewandung",
        "content_warnings": "inhaltswarnung, inhaltswarnungen, triggerwarnung",
        "equipment": "ausrüstung, gegenstände, besitz, inventar",
        "abilities": "fähigkeiten, besondere fähigkeiten",
        "experience": "erfahrung",
        SHEET: "charakterbogen, werte, spielwerte, eigenschaften, attribute, steckbrief",
        "opening": "dein, deine, ihre, mein, meine, die, der, das, persönliche, bekannte",
        "column of names": "wer, figur",
        "in doubt": "geheimnis, geheimnisse, geheim, privat",
        "secret": "geheim",
        "in no name": "dein, deine, dich, wer, wen, wie, warum, über, akt, runde, teil, kapitel",
    },
    "es": {
        "name": "nombre, nombre completo, personaje, nombre del personaje",
        "short_name": "apodo, nombre corto",
        "alias": "seudónimo, conocido como, conocida como",
        "player": "jugador, jugadora, interpretado por",
        "pronouns": "pronombre, pronombres",
        "persona": "imagen pública, identidad pública",
        "groups": "grupo, grupos, facción, facciones",
        "blurb": "sinopsis, en resumen",
        "appearance": "aspecto, apariencia, descripción, descripción física",
        "history": "historia, trasfondo, pasado, biografía, quién eres",
        "personality": "personalidad, carácter, cómo interpretarlo, consejos de interpretación",
        "goals": "objetivo, objetivos, metas, motivaciones, lo que quieres",
        "relationships": "relación, relaciones, vínculos, a quién conoces, otros personajes",
        "notes": "notas del jugador, notas para el jugador",
        "costume": "vestuario, disfraz",
        "content_warnings": "advertencias de contenido, avisos de contenido",
        "equipment": "equipo, objetos, pertenencias, inventario",
        "abilities": "habilidades, habilidades especiales",
        "experience": "experiencia",
        SHEET: "ficha, ficha de personaje, hoja de personaje, atributos, características, valores",
        "opening": "tu, tus, su, sus, mi, mis, el, los, las",
        "column of names": "nombre, quién, personaje",
        "in doubt": "secreto, secretos, privado, trama, tramas",
        "in no name": "tus, qué, quién, cómo, cuándo, sobre, acto, ronda, parte, capítulo",
    },
    "pt": {
        "name": "nome, nome completo, personagem, nome do personagem, nome da personagem",
        "short_name": "apelido, alcunha, nome curto",
        "alias": "pseudônimo, pseudónimo, conhecido como, conhecida como",
        "player": "jogador, jogadora",
        "pronouns": "pronome, pronomes",
        "persona": "imagem pública, identidade pública",
        "groups": "facção, facções",
        "blurb": "sinopse, em resumo",
        "appearance": "aparência, descrição, descrição física",
        "history": "história, histórico, passado, biografia, quem você é, quem és",
        "personality": "personalidade, como interpretar, dicas de interpretação",
        "goals": "objectivos, motivações, o que você quer",
        "relationships": "relação, relações, relacionamentos, laços, quem você conhece, outros "
        "personagens",
        "notes": "notas do jogador, notas para o jogador",
        "costume": "figurino, traje",
        "content_warnings": "avisos de conteúdo, gatilhos",
        "equipment": "equipamento, equipamentos, itens, pertences, inventário",
        "abilities": "habilidades especiais",
        "experience": "experiência",
        SHEET: "ficha de personagem",
        "opening": "seu, seus, sua, suas, teu, teus, tua, tuas, meu, meus, minha, minhas, os",
        "column of names": "nome, quem, personagem",
        "in doubt": "segredo, segredos",
        "secret": "segredo",
        "in no name": "você, seus, suas, quem, ato, rodada",
    },
    "ru": {
        "name": "имя, полное имя, персонаж, имя персонажа",
        "short_name": "прозвище, краткое имя",
        "alias": "псевдоним, известен как, известна как",
        "player": "игрок, играет",
        "pronouns": "местоимение, местоимения",
        "persona": "публичный образ, амплуа",
        "concept": "концепция, концепт",
        "groups": "группа, группы, фракция, фракции",
        "blurb": "анонс, кратко, вкратце",
        "appearance": "внешность, внешний вид, описание",
        "history": "история, предыстория, биография, прошлое, квента, кто вы, кто ты",
        "personality": "характер, личность, как играть",
        "goals": "цель, цели, задачи, мотивация, чего вы хотите",
        "relationships": "связи, отношения, знакомые, завязки, кого вы знаете, другие персонажи",
        "notes": "заметки игрока, заметки для игрока",
        "costume": "костюм, антураж",
        "content_warnings": "предупреждения, триггеры",
        "equipment": "снаряжение, предметы, вещи, инвентарь",
        "abilities": "способности, особые способности",
        "experience": "опыт",
        SHEET: "лист персонажа, характеристики, показатели, параметры",
        "opening": "ваш, ваша, ваше, ваши, твой, твоя, твоё, твои, мой, моя, мои, личные",
        "column of names": "имя, кто, персонаж",
        "in doubt": "секрет, секреты, тайна, тайны, сюжет",
        "secret": "секрет, тайн",
        "in no name": "вы, ваш, ваша, ваши, ты, твои, что, как, кто, почему, акт, раунд, часть, "
        "глава",
    },
}
"""By language, and then by meaning."""
_NO_KEYS = ("opening", "group of ratings", "column of names", "in doubt", "in no name", "secret")

_FOREIGN = {
    # Values.
    "yes": "oui, vrai, ja, wahr, sí, si, verdadero, sim, verdadeiro, да, истина",
    "no": "non, faux, nein, falsch, falso, não, nao, нет, ложь",
    "everyone": "tous, tout le monde, alle, todos, todo el mundo, todo mundo, все, всем",
    "narrators": "mj, orgas, spielleitung, sl, narradores, ведущие, ведущим, мастера, мастерам",
    "player": "joueur, joueuse, pj, spieler, spielerin, sc, jugador, jugadora, jogador, jogadora,"
    " игрок",
    "npc": "pnj, nsc, pdm, нпс, нип, игротех",
    "absent": "absente, abwesend, ausente, отсутствует",
    "briefing": "informe, вводная",
    "letter": "lettre, brief, carta, письмо",
    "sign": "affiche, panneau, aushang, schild, cartel, cartaz, табличка",
    "sealed": "scellé, pli scellé, versiegelt, sellada, sellado, lacrado, записка",
    "handwritten": "manuscrit, manuscrite, handschriftlich, manuscrita, manuscrito, от руки",
    "typed": "dactylographié, getippt, mecanografiada, datilografada, машинопись",
    "printed": "imprimé, gedruckt, impresa, impressa, печатный",
    # The tabs of a workbook.
    "game": "jeu, réglages, spiel, einstellungen, juego, ajustes, jogo, игра, настройки",
    "groups": "groupes, gruppen, fraktionen, grupos, facciones, facções, группы, фракции",
    "papers": "documents, dokumente, documentos, документы",
    "items": "objets, gegenstände, objetos, itens, предметы",
    "plots": "intrigues, handlungsstränge, tramas, сюжеты",
    "timeline": "déroulé, chronologie, événements, zeitplan, ablauf, ereignisse, cronograma, "
    "cronología, eventos, расписание, события, хронология",
    "places": "lieux, orte, lugares, locais, локации, места",
    "casting": "distribution, besetzung, reparto, elenco, кастинг, распределение ролей",
    # Their columns.
    "id": "identifiant, kennung, identificador, код",
    "name": "nom, nombre, nome, имя",
    "title": "titre, titel, título, название, заголовок",
    "text": "texte, contenu, inhalt, beschreibung, texto, descripción, descrição, текст, описание",
    "for": "pour, destinataire, für, empfänger, para, кому, для кого",
    "who": "qui, wer, beteiligte, quién, quem, кто, участники",
    "character": "personnage, figur, charakter, personaje, personagem, персонаж",
    "members": "membres, mitglieder, miembros, membros, состав",
    "place": "lieu, où, ort, wo, lugar, dónde, local, onde, локация, место, где",
    "when": "quand, heure, wann, zeit, uhrzeit, cuándo, hora, quando, когда, время",
    "event": "événement, ereignis, suceso, evento, событие",
    "group": "groupe, gruppe, grupo, группа",
    "item": "objet, gegenstand, objeto, предмет",
    "plot": "intrigue, handlungsstrang, trama, сюжет",
    "what they know": "ce qu'ils savent, ce qu'il sait, was sie wissen, lo que saben, o que "
    "sabem, что знают, что знает",
    "kind": "art, typ, tipo, тип, вид",
    "picture": "bild, imagen, imagem, картинка, изображение",
    "count": "quantité, anzahl, cantidad, quantidade, количество",
    "open when": "à ouvrir, ouvrir quand, öffnen wenn, abrir cuando, abrir quando, когда открыть",
    "round": "manche, runde, ronda, rodada, раунд",
    "run by": "responsable, zuständig, a cargo de, responsável, кто ведёт",
    "pronouns": "pronoms, pronomen, pronombres, pronomes, местоимения",
    "role": "rôle, rolle, rol, papel, роль",
    "language": "langue, sprache, idioma, язык",
}
"""By the English word. A reader tries these only once a word has failed as typed."""


@cache
def english_by_word() -> dict[str, str]:
    """The folded English for each folded foreign word."""
    return {
        fold(it): fold(english) for english, each in _FOREIGN.items() for it in each.split(", ")
    }


def in_english(word: str) -> str:
    """A word folded, and in English if it is one of these."""
    return english_by_word().get(fold(word), fold(word))


@cache
def phrases(meaning: str) -> tuple[str, ...]:
    """All that mean this, in any language."""
    listed = (table[meaning] for table in _WORDINGS.values() if meaning in table)
    return tuple(phrase for each in listed for phrase in each.split(", "))


def holds_a_word(text: str, meaning: str) -> bool:
    """Whether any one word of the text means this."""
    return not set(text.casefold().split()).isdisjoint(phrases(meaning))


@cache
def _meanings() -> dict[str, str]:
    keys = {key for table in _WORDINGS.values() for key in table if key not in _NO_KEYS}
    return {fold(phrase): key for key in sorted(keys) for phrase in phrases(key)}


def usual_meaning(words: str) -> str:
    """The key that some words usually mean, or SHEET, or the empty text."""
    return _meanings().get(fold(words), "")


@cache
def foreign_meanings() -> dict[str, str]:
    """The keys, by their folded wordings in every language but English."""
    english = {fold(it) for each in _WORDINGS["en"].values() for it in each.split(", ")}
    return {words: key for words, key in _meanings().items() if words not in english}


def wordings(heading: str) -> list[str]:
    """A heading less any number, and then less each word that opens it and says nothing."""
    words = re.sub(r"^(?:\d{1,2}|[IVX]{1,4})[.)] ", "", heading).replace("’", "'").split()
    found = [" ".join(words)]
    while words[1:] and words[0].casefold() in phrases("opening"):
        found.append(" ".join(words := words[1:]))
    return found
