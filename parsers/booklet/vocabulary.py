"""Words that stand in the titles of puzzles."""

from __future__ import annotations


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SUBTITLE = _words(
    """
    easy easier easiest medium moderate intermediate hard harder hardest difficult tough tricky expert extreme evil
    fiendish diabolical gentle mild simple light normal beginner beginners advanced challenging very and level
    difficulty grade size small smaller smallest large larger largest big bigger biggest mini giant classic classics
    standard regular plain original
    puzzle puzzles problem problems grid grids no ne nr number part page set volume vol book round episode
    daily weekly today todays bonus practice continued cont contd free online printable play game games the a of for
    monday tuesday wednesday thursday friday saturday sunday
    january february march april may june july august september october november december
    facile moyen difficile niveau leicht mittel schwer schwierig sehr facil medio dificil makkelijk moeilijk
    diabolique demoniaque grille ratsel aufgabe raetsel nivel livello difficolta classico classique clasico klassisch
    """
)
"""Sizes, grades and the like, which leave a genre what it is. "Ne" is what recognition makes of a small "No"."""

DOCUMENT = _words(
    """
    project projects assignment assignments homework exercise exercises chapter section appendix lab worksheet handout
    figure fig table task tasks question questions lecture lesson week unit newsletter issue
    projeto projecto proyecto projet progetto projekt practica tarea trabalho devoir exercice ejercicio exercicio
    esercizio ubung uebung blatt opgave zadanie kapitel capitulo chapitre capitolo figura abbildung abb tabla tabela
    """
)
"""The parts of a document that is no booklet. They leave a genre what it is, too."""

PAGE_WORDS = _words(
    """
    example examples sample solution solutions answer answers key keys rules rule instructions instruction booklet
    how to solve solving hint hints tip tips note notes special clue clues points total score scoring name time
    credits contents introduction welcome competition contest championship test brain teaser teasers challenge logic
    fun corner break coffee word words list bank fleet shapes across down new undo redo reset restart check menu
    author authors by host country submission last previous yesterday yesterdays week weeks team few with your our
    minutes hours individual overview description background motivation goal goals objective specification format
    input output inputs outputs options usage notation definition definitions results conclusion references summary
    abstract implementation algorithm approach method model encoding constraints requirements grading deadline due
    more other some another extra additional further next final initial starting solved unsolved empty
    completed blank filled an about in on at is it what try these this warm up warmup getting started here
    ejemplo ejemplos exemplo exemplos exemple exemples esempio esempi beispiel beispiele voorbeeld przyklad ornek
    solucion solucao soluzione losung losungen oplossing reglas regras regles regole regeln spelregels anleitung
    introduccion introducao introduzione einleitung descripcion descricao problema probleme formato entrada salida
    saida objetivo objetivos objectif enunciado de del do da du des di der die das la le el il los les un una um uma
    une ein eine y e et und en
    """
)
"""Words of titles that name no genre."""

JOINING = _words("with plus variant variation version")
"""These may stand between a genre's name and a variant's."""

MOVABLE = _words("irregular jigsaw nonconsecutive regional")
"""Parts of a name that stand before the rest, or in brackets after it."""

PORTMANTEAUS = {"sumdoku": "killer sudoku", "thermosudoku": "thermo sudoku"}

EVERYDAY_NAMES = _words(
    """
    abc arrows binary bridges capsules cave chocolate clouds compass coral corral creek crossword crosswords detour
    dominion dominoes dominos dots easyas fences filling fireflies firefly galaxies islands keen loop magnets
    numberplace
    pearl pentominoes pentominos pills queens radar rectangles ripple singles skyline slant snake solo stitches tango
    tapa tents thermometers towers tren unequal unruly barns pureloop simpleloop straightloop fourcells fivecells
    entryexit doubleback doubleblock numberblocks lightup numbersnake wordfind crisscross skyscraper midloop
    """
)
"""Names of genres that prose also uses as plain words."""

VARIANT = _words(
    """
    killer x diagonal diagonals jigsaw irregular hyper windoku samurai thermo thermometer arrow arrows sandwich kropki
    consecutive nonconsecutive non anti antiknight antiking odd even greater xv frame outside little renban whisper
    palindrome clone extra disjoint skyscraper sum sums product products loop line lines path hex hexa hexagonal
    triangular toroidal torus cylindrical cipher ciphered coded encrypted liar liars knapp daneben double twin twins
    pairs domino dominoes pento pentomino pentominoes tetromino tetrominoes parks gaps gap blanks mirror mirrors
    inverse inverted reverse full regional regions borderless cells variation variations variant mastermind islands
    optimizer sheep wolves retrograde myopia seen unequal gapped checkered checkerboard view ura alternative
    deformable symmetric symmetry disconnected crossing hidden false wrong sloppy
    fortress quad quadruple quadruples battenburg argyle asterisk girandola sujiken whispers rossini surplus deficit
    entropic modular lockout zipper parity quadro antidiagonal clones palindromes overlapping scattered sukaku
    """
)
"""Beside a genre's name, each of these makes another kind of puzzle."""

OTHER_GENRES = _words(
    """
    aquarium ayeheya barns binary codeword cojun compass crossword crosswords firewalk gappy griddler guidearrow
    hanami icebarn icewalk isowatari kaero kakurasu lightandshadow lighthouses lohkous makaro mintonette mochikoro
    nagare nondango nuribou nurimaze pentominoes pentominos pills pipelink putteria queens railpool ripple shingoki
    slalom snakeegg snakepit snaky stostone str8ts sujiko suko sukoro tasquare tatamibari tetoron tetrochain
    tetrominous tren tripleplace yajisan yajisankazusan
    """
)
"""Well-known genres that are not ours, without spaces. A title with such a name is never passed over."""
