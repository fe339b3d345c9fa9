"""The everyday words of rules, which by themselves add nothing to any genre."""

from __future__ import annotations

from parsers.booklet.rule_text.terms import stem

_SMALL = """
    the and for are but that this these those with from into onto its their them they you your has have had was were
    been being will would does did than then there here where when which who what also any some such only just other
    another all both either contain hold use used using belong lie form make place part grid puzzle solution case may
    become
"""
_WORDS = """
    yours our one ones having done doing whenever wherever whom whose whether how why while too once others else about
    above below beneath under over across along around round between among beside besides before after behind beyond
    within inside outside out off down upon via per toward towards until till unless since because though although
    however therefore thus hence otherwise instead rather still yet already again always ever very quite well most
    more less least many much several few fewer lot anything everything nothing something somewhere anywhere
    everywhere himself themselves yourself let get got made take took taken give gave given put set keep kept leave
    left stay remain come came goes went need want try know known find found locate determine discover decide deduce
    work figure solve problem board diagram matrix lattice table game play player aim goal object objective task
    challenge rule standard classic regular normal usual ordinary basic apply follow obey respect satisfy held consist
    comprise compose include lay lying sit stand occupy cover fill enter write written insert draw drawn drew mark
    shade paint color blacken darken black strike eliminate remove erase delete divide split cut partition dissect
    separate create build built construct complete finish start begin end stop arrange position fit hide hidden show
    shown indicate represent denote tell told say said state specify reveal mean meant refer correspond describe
    provide supply print list appear occur exist count amount length size long wide width tall high big large small
    short single exactly precisely entirely completely fully wholly totally partly simply direction way side edge
    border boundary outline bold boldly thick heavy heavily thin dash dotted dot solid line gridline segment stretch
    section run sequence string strip chain series unit step move lead extend continue reach travel pass center centre
    middle point vertex vertices top bottom right upper far front back forward backward north south east west empty
    blank vacant open closed close free remaining rest surround ring immediate immediately direct directly next
    previous following preceding respective respectively corresponding relevant appropriate particular certain
    specific arbitrary order range letter word symbol sign character circle circular disc pearl stone arrow question
    unknown missing positive nonzero pair couple join link rotate rotation reflect reflection mirror flip orientation
    angle degree perpendicular time example note remember bear mind consider regard regardless treat look read reading
    logic logical reasoning guess guesswork guessing trial error mathematics math arithmetic skill luck fun enjoy easy
    medium hard difficult difficulty simple level correct correctly valid proper true condition constraint requirement
    restriction property result produce obtain yield target operation operator equation calculate evaluate relation
    competition contest page instruction answer key purpose version type kind style name call term together apart
    alone anyway actually really possibly potentially necessarily initially finally first last consecutive successive
    succession matter important help helpful useful able ensure sure due according accordance based depend pre
    prefilled special addition additional additionally furthermore moreover except exception margin perimeter bank
    lower corner gray grey light dark safe unused plain piece isolated isolate block total sub subgrid mini multiple
    individual various like similar similarly equals equivalent explain see seen itself whatever unvisited unlike away
    farther absent agree interrupt dead chess shape final present instance obstruct thing share internal inner central
    tried non straight negative accurate actual real original imagine think good best plus nonempty uncovered occupied
    unoccupied crossword span exit copy
"""

SMALL_WORDS = frozenset(map(stem, _SMALL.split()))
"""Those that do not tell what a sentence is about."""
PLAIN_WORDS = SMALL_WORDS | frozenset(map(stem, _WORDS.split()))
