"""The drawings that stand in for pictures of items. They are Material Design Icons.

A row of the table of words has a drawing's name, and then words in the singular. `_` joins two
that belong together. The French, German, Spanish, Portuguese and Russian ones are model-translated.
"""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

_BY_KIND = {"weapon": "sword-cross", "armor": "shield-half-full"}
_NEUTRAL = "star-four-points"
_ASIDE = re.compile(
    r"[(,:;]| (?:of|with|from|for|to|in|on|de|du|des|del|da|do|a|con|com|von|mit|aus|для|из|с) "
)
"""What follows it only qualifies the thing: a `Key to the safe` is a key."""
_ENDINGS = ("", "s", "es", "n", "en", "x")
_LONGEST_NAME = 200
WORDS = """
pistol: pistol revolver gun handgun derringer colt magnum shooter sixgun peacemaker glock luger
pistol: pistolet pistole pistola пистолет револьвер
target: rifle shotgun carbine musket winchester fusil gewehr escopeta espingarda ружьё винтовка
bullet: bullet slug balle kugel bala пуля
ammunition: ammo ammunition cartridge buckshot munition cartouche patrone cartucho патроны
knife-military: knife dagger switchblade stiletto bowie dirk couteau poignard messer dolch
knife-military: cuchillo daga puñal faca punhal нож кинжал
knife: scalpel machete cleaver razor
sword: sword sabre saber rapier blade cutlass katana épée schwert espada меч сабля шпага
axe: axe ax hatchet tomahawk hache axt hacha machado топор
pickaxe: pickaxe pick_handle pioche spitzhacke picareta кирка
hammer: hammer sledge sledgehammer mallet marteau martillo martelo молоток
shovel: shovel spade pelle schaufel pala лопата
bow-arrow: bow crossbow arrow arc bogen arco лук арбалет
spear: spear stake lance harpoon pieu pflock estaca кол копьё
baseball-bat: bat club cudgel baton truncheon staff cane gourdin knüppel garrote дубинка трость
boxing-glove: knuckle
hook: hook crochet haken gancho крюк
bomb: dynamite bomb grenade explosive gunpowder bombe dynamit bomba dinamita dinamite динамит бомба
lasso: lasso lariat rope whip noose corde seil cuerda corda верёвка
handcuffs: handcuff manacle shackle menotte handschelle esposas algema наручники
link-variant: chain chaîne kette cadena corrente цепь
shield-half-full: armor armour shield kevlar breastplate armure rüstung armadura броня щит
police-badge: badge tin_star insigne abzeichen placa distintivo значок
horseshoe: horseshoe spur hufeisen herradura ferradura подкова
horse-variant: horse saddle bridle mule cheval pferd caballo cavalo лошадь седло
hat-fedora: hat stetson chapeau hut sombrero chapéu шляпа
tshirt-crew: shirt coat cloak dress jacket duster uniform manteau mantel abrigo casaco плащ
shoe-formal: boot shoe slipper botte chaussure stiefel schuh bota zapato sapato сапоги
hand-back-left: glove gant handschuh guante luva перчатка
drama-masks: mask disguise masque maske máscara маска
glasses: spectacle glasses monocle eyeglass lunette brille gafas óculos очки
key-variant: key lockpick lock_pick clé clef schlüssel llave chave ключ отмычка
lock: lock padlock cadenas candado cadeado замок
treasure-chest: chest strongbox lockbox casket treasure coffre truhe cofre baú сундук шкатулка
gold: gold_bar gold_dust nugget ingot ore bullion lingot lingote pepita золото слиток
circle-multiple: coin token chip doubloon münze moneda moeda монета
cash-multiple: money cash dollar banknote geld dinero dinheiro деньги
wallet: wallet purse portefeuille brieftasche cartera carteira кошелёк бумажник
checkbook: cheque check bank_draft iou promise scheck чек вексель
diamond-stone: diamond gem jewel ruby emerald sapphire crystal brooch diamant bijou edelstein
diamond-stone: diamante joya joia алмаз бриллиант
ring: ring signet bague anneau anillo anel кольцо перстень
necklace: necklace locket pendant amulet talisman medallion collier médaillon amulett halskette
necklace: collar colar amuleto медальон амулет ожерелье
crown: crown tiara couronne krone corona coroa корона
medal: medal médaille medalla medalha медаль
clock-outline: watch clock montre horloge uhr taschenuhr reloj relógio часы
timer-sand: hourglass sablier sanduhr
compass-rose: compass boussole kompass brújula bússola компас
map: map chart floor_plan karte landkarte mapa карта
binoculars: binocular spyglass jumelle fernglas бинокль
telescope: telescope teleskop telescopio телескоп
magnify: magnifier magnifying_glass lens loupe lupe lupa лупа
fingerprint: fingerprint empreinte fingerabdruck huella отпечаток
shoe-print: footprint
email-seal: letter envelope invitation lettre brief carta письмо конверт
note-text: note telegram message memo page paper telegramm nota bilhete записка телеграмма
script-text: scroll deed will testament contract warrant certificate treaty claim parchemin contrat
script-text: urkunde vertrag testamento contrato свиток завещание договор
receipt-text: receipt bill invoice reçu facture quittung rechnung recibo квитанция расписка
clipboard-list: list manifest register table timetable liste lista список
folder-text: file dossier report folder rapport akte bericht informe relatório досье отчёт
newspaper-variant: newspaper clipping gazette zeitung periódico jornal газета
book-open-variant: book novel tome grimoire almanac manual livre buch libro livro книга
notebook: diary journal notebook ledger logbook carnet tagebuch diario cuaderno caderno дневник
book-cross: bible hymnal prayer_book bibel biblia библия
feather: feather quill pen plume feder pluma перо
ticket: ticket billet fahrkarte billete boleto билет
card-account-details: passport licence license id keycard passeport ausweis pasaporte паспорт
image-frame: photo photograph portrait painting picture tintype sketch foto gemälde retrato
image-frame: фотография портрет картина
camera: camera appareil_photo kamera cámara фотоаппарат камера
cellphone: phone cellphone smartphone téléphone handy telefon teléfono telefone телефон
laptop: laptop computer ordinateur ordenador computador ноутбук
usb-flash-drive: usb flash_drive thumb_drive флешка
cassette: cassette tape recording kassette кассета
radio-handheld: radio talkie рация
flashlight: flashlight torch taschenlampe linterna фонарик
oil-lamp: lamp lantern lampe lanterne laterne lámpara farol lanterna лампа фонарь
candle: candle bougie kerze vela свеча
fire: flare match matchbook lighter allumette briquet feuerzeug cerilla fósforo спички зажигалка
smoking-pipe: pipe tobacco pfeife pipa cachimbo трубка
cigar: cigar cigarette cigare zigarre cigarro charuto сигара
bottle-wine: bottle wine whiskey whisky brandy rum gin bourbon moonshine champagne bouteille vin
bottle-wine: flasche wein botella vino garrafa vinho бутылка вино виски
bottle-tonic: vial phial flask tonic potion elixir perfume canteen oil fiole flacon trank frasco
bottle-tonic: poción poção флакон зелье фляга
bottle-tonic-skull: poison arsenic cyanide strychnine laudanum venom veneno яд
glass-wine: glass goblet chalice verre glas kelch copa taça бокал
coffee: cup mug teacup coffee tea tasse becher taza xícara чашка кружка
blood-bag: blood vitae sang blut sangre sangue кровь крови
water: water eau wasser agua вода
needle: syringe needle seringue spritze jeringa seringa шприц
pill: pill tablet medicine drug pilule pille píldora pílula таблетки лекарство
medical-bag: doctor aid bandage medkit medical_bag аптечка
food-apple: apple pomme apfel manzana maçã яблоко
bread-slice: bread food ration pain brot pão хлеб
cross: cross crucifix rosary croix kreuz cruz крест распятие
coffin: coffin cercueil sarg ataúd caixão гроб
skull: skull crâne schädel calavera caveira череп
bone: bone relic knochen hueso osso кость
tooth: tooth teeth fang dent zahn diente dente зуб клык
paw: pelt fur claw paw fourrure fell шкура
flower: flower rose bouquet fleur blume flor цветок роза
leaf: herb wolfsbane garlic sage root leaf herbe kraut knoblauch hierba erva трава чеснок
mirror: mirror miroir spiegel espejo espelho зеркало
crystal-ball: crystal_ball orb
cards-playing: deck playing_card tarot baraja baralho колода
dice-multiple: dice die würfel dado кости
bell: bell cloche glocke campana sino колокольчик
whistle: whistle sifflet silbato apito свисток
violin: violin fiddle violon geige скрипка
guitar-acoustic: guitar banjo guitare gitarre guitarra гитара
music: harmonica music flute
teddy-bear: doll toy teddy poupée puppe muñeca boneca кукла
content-cut: scissors shears ciseaux schere tijera tesoura ножницы
ruler: ruler règle lineal regla régua линейка
tools: tool wrench crowbar screwdriver outil werkzeug herramienta ferramenta инструменты
nail: nail clou nagel clavo prego гвоздь
umbrella: umbrella parasol parapluie schirm paraguas зонт
anchor: anchor ancre anker ancla âncora якорь
car: car truck van voiture auto coche carro машина
"""

VAGUE_WORDS = """
sack: sack bag pouch satchel saddlebag sac beutel tasche bolsa saco мешок сумка
briefcase: briefcase case suitcase valise koffer maleta mala чемодан портфель
package-variant-closed: box parcel package crate boîte colis kiste paket caja caixa ящик коробка
card-text: card carte tarjeta cartão карточка
"""
"""They count only if no other word does: a `Bag of blood` is blood."""


@cache
def icon_names() -> dict[str, str]:
    """The name of every drawing, and its letter in the font."""
    from fonticon_mdi7 import MDI7

    named = ((key, it) for key, it in vars(MDI7).items() if not key.startswith("__"))
    return {key.strip("_").replace("_", "-"): letter[-1] for key, letter in named}


def icon_named(typed: str) -> str | None:
    """The drawing of that name, or else the one that an item of just that name would get."""
    name = re.sub(r"[\s_]+", "-", re.sub(r"^mdi[-: ]", "", typed.strip().lower()))
    return name if name in icon_names() else _by_word(WORDS).get(_plain(typed.strip()))


@lru_cache(maxsize=1024)
def icon_for(name: str, kind: str = "") -> str:
    """The drawing that suits an item's name, or else its kind. Both are on its card anyway."""
    whole = _plain(name[:_LONGEST_NAME])
    phrases = _ASIDE.split(whole)
    for table in (WORDS, VAGUE_WORDS):
        for phrase in phrases:
            if icon := _last_known(re.findall(r"[^\W\d_]+", phrase), _by_word(table)):
                return icon
    return _BY_KIND.get(kind, _NEUTRAL)


def _last_known(words: list[str], known: dict[str, str]) -> str | None:
    """The last word names the thing: a `Watch key` is a key. Two that belong together win."""
    ends = range(len(words), 0, -1)
    phrases = (" ".join(words[max(0, end - count) : end]) for end in ends for count in (2, 1))
    singulars = (phrase.removesuffix(ending) for phrase in phrases for ending in _ENDINGS)
    return next((known[each] for each in singulars if each in known), None)


@cache
def _by_word(table: str) -> dict[str, str]:
    rows = (row.split(":") for row in table.strip().splitlines())
    return {_plain(it).replace("_", " "): icon for icon, words in rows for it in words.split()}


def _plain(text: str) -> str:
    """In lower case, and without accents."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))


@cache
def icon_outline(name: str) -> str:
    """The drawing as SVG path data in a square of 100, with only the commands M, L, C and Z."""
    from fontTools.pens.qu2cuPen import Qu2CuPen
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.pens.transformPen import TransformPen

    font, recorded = _font(), RecordingPen()
    scale, top = 100 / font.face.upem, font.get_font_extents("ltr").ascender
    cubic = Qu2CuPen(recorded, max_err=0.05, all_cubic=True)
    glyph = font.get_nominal_glyph(ord(icon_names()[name]))
    font.draw_glyph_with_pen(glyph, TransformPen(cubic, (scale, 0, 0, -scale, 0, top * scale)))
    commands = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "closePath": "Z"}
    return " ".join(
        commands[step] + " ".join(f"{x:.1f} {y:.1f}" for x, y in points)
        for step, points in recorded.value
    )


@cache
def _font() -> Any:
    import uharfbuzz
    from fonticon_mdi7 import MDI7

    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(MDI7.__font_file__)))
