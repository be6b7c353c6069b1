// Written by `npm run hunches`.
export const WEIGHTS: string = `!		7		-8				12	-7			-8
! _ 'm	-12							14	-6
! _ 's	12					9
! _ 0	-13					19
! _ <resource>	-25				11	24
! _ it	-9				11
! _ me	-13									12	8
! _ my	-9					9
! _ the	-15							7			11
! _ undefined		10	-7	-9		-10	17	13	-10	-11	-10		-10
! _ wanted	10	8										-8
! _ |	27					-14
! always											11	-8
! have	-9					11
! i	-15	12			-7			11
! no	-20		21			6
! one	-22	15	-8		10	7
! take	-8					7
! that	-9				9
! |		7	11	-10		-17	14	12	-11		-10
"	40	-13		-7	-7				-7				10
" "	20			-8	-8	-7							14
" " and	17
" " but	6
" " is	16
" " on	8									10
" " |	-10	15	8	-10	-9	-7	-6			-7			17
" .		14			-9				-7		-6
" . i		9
" . |	-7		10		-10							7
" _ "	33	-31	13	-6					-9			-6
" _ <player>	7
" _ a	24				-9
" _ and	24	-8
" _ but	8
" _ i	9	7
" _ is	20											-6
" _ it													11
" _ meant	6
" _ my	-14	-21	29							9
" _ on	8									10
" _ so	7
" _ that													10
" _ the	15
" _ to	13
" _ undefined	-10	-8	13									-7	21
" _ you	11
" _ |	11				-9		-7				-7		11
" against	-6		12
" against "	-6		12
" and	24
" as	-7	10
" but	8
" for		-7	12
" for "		-7	12
" in	-13	-21	29
" is			11
" may	-10	9
" may "	-10	9
" means		-7	12	-7
" must		10
" must "		10
" on	8									10
" on my	8									10
" reasonable		-10	9										9
" reasonable "		-10	9										9
" shall	7
" shall "	7
" to	28	-21
" |		11			-9		-7		-7		-7		12
#		6	10		-9	-6			13	-7
# 0		6	10		-9	-6			13	-7
# 0 |	-11		20					7
# _ |	-11		20					7
%		19	-7
'					-11	11
' _ face	-11	14
' _ hat						7
' _ palm					-8	8
' _ side	-7											8
' _ version									10
' _ |					-9							-6
' all |	-8
' s	7				-8	18
' s face	-11	14
' s hat						7
' s palm					-8	8
' s side	-7											8
' s version									10
' s |		-8	11			14
' worth	18				-6	-11
'd	26				-7	-7	-7			-8
'd _ a	21				-12
'd _ for	9							-7
'd _ it	-8	-7							10
'd _ my	25				-16
'd _ the		17	-12	9			-8
'd _ to	7
'd _ up	-7										12
'd be	23	-9				-10
'd buy	13				-11
'd buy a	11				-10
'd give	12										11
'd have	10	-12			8
'd like	-17							10	15
'd like it	-10								7
'd never	-15					9
'd pay	12					-8
'd say	8
'd sell	17				-15
'd sell my	17				-15
'd vote	10							-7
'd vote for	9							-7
'll	13		-13		13	-8	9	-8
'll _ <player>	12					-9
'll _ a	-12				38							-9
'll _ about	6							-8
'll _ at	-11	16
'll _ back	-13									25
'll _ be								8
'll _ from	-8			8
'll _ how							6
'll _ in	-7									8
'll _ it		6	-10		-8					7		28
'll _ me	-16	19
'll _ mine	14		-11
'll _ my	18		-14	-10	-12		17				-6
'll _ on				13
'll _ one	-14				17
'll _ out	-6
'll _ that	11
'll _ the	-12	8	22	-11	12
'll _ this				9			8	-11	8
'll _ to	15	-11									11
'll _ up	-12	9
'll _ you	41	-12	-8		-7				8			-10
'll _ your		7
'll _ |	10										-6
'll abstain	-6	-8		16
'll back	-21	25
'll be	7		7							13		-6
'll be a	9
'll be back	-11									18
'll come	6
'll ever								9			7
'll ever be								8
'll find			9
'll get	20		-7			-8
'll get to	13	-10
'll give	14
'll give you	14
'll grab	-8				11
'll grab a	-8				11
'll have	-15	-10			26	-7	6				8
'll have a					20
'll have my							9
'll have to											12
'll leave	13
'll let	11	-6	-7
'll look	-9	10
'll look at	-6	10
'll need	6
'll pass		-8		13
'll pass on				14
'll put	14							-11
'll see	-10						14
'll sit	-7			10
'll still	-21		11								15
'll take			9	-11	17	-8					-7
'll take a	-10				14
'll thaw	-8									13
'll think	-6							-7	10
'll think about								-7
'll vote			-9			11
'm		8							6			-6
'm _ <ballot>	-30	12	9						26
'm _ <player>	-13	-7				26
'm _ a	-23		7	-7	16					12	-11		11
'm _ against	22		-8
'm _ and		16									-8
'm _ at	22
'm _ board		13	-9
'm _ but	12					-6
'm _ favour	13
'm _ for	-16		7			-7					21
'm _ from	16			-8
'm _ here		-7		13							7
'm _ i	19			-8							-6
'm _ in	7									-6	18
'm _ inactive	-13									21
'm _ it	-24					-6		11	24
'm _ longer	-7								13
'm _ mine	-9	19	-11						7
'm _ my	-15				8	-9		10	25	-7	-8		-6
'm _ myself					10
'm _ no	-17	-7	30
'm _ of	10									7
'm _ off	8							9
'm _ on			-8	18
'm _ one	-22		13		7
'm _ out	-18				9						8
'm _ over	-7					15
'm _ quitting	-6									12	-6
'm _ slowly	16											-12
'm _ so						6
'm _ that	14	6										-15
'm _ the		-14	-7	-11		-6	9	12	9	-7	11
'm _ them	-9					17
'm _ this	-33	12	10						17
'm _ to	15	-15	22			-7			-9		-11
'm _ two					15
'm _ up	12								-8
'm _ with	-9		7								8
'm _ withdrawing	7								-7
'm _ you		9			-7	7
'm _ |	8	24	-12						-15			-10
'm a		12	9
'm abstaining	11
'm abstaining from	17			-8
'm afraid			8
'm afraid |	8										6	-9
'm against		-10	17
'm all			12
'm all for			15
'm back										12
'm back |										12
'm backing	-10	22	-8
'm backing this		11
'm bowing	-9										16
'm bowing out	-9										16
'm buying	-11				19
'm buying a	-7				9
'm buying two	-6				12
'm calling	-17								13			10
'm casting	-8		-6	7			7
'm changing	-14	11		7
'm dead	6										-6
'm defecting	-14		18
'm defecting to	-14		18
'm doing	-12	16
'm done											15
'm done with											11
'm dropping	-8								12
'm feeling	-10							9
'm for		20	-10
'm getting					8
'm giving		14
'm glad	17		-8	-7
'm glad i	17		-8	-7
'm going		-8			-8			9		27		-10
'm going inactive	-24									27
'm going to	10	-8			-6
'm grabbing	-11				15
'm handing	-8					9					6
'm handing in											8
'm having	15						-8
'm here	9
'm in	17	10	-9	-12
'm in favour	13
'm in no	10
'm just						16				-11
'm leaving											8
'm no	17		-21						12
'm no longer	-7								13
'm not	45	-6	-7						-18		-10		-6
'm not quitting	-6									12	-6
'm not withdrawing	7								-7
'm now	-9											13
'm off	-7									10
'm off to					7					7
'm on	-11	19	-11							15
'm on board		13	-9
'm on the	9
'm only	14	-8
'm opening	-12							15
'm opening the	-12							15
'm out										9
'm out of										10
'm passing	-16	-11	6	10		18
'm paying	-16					20
'm pulling	-8				8				6
'm pulling the	-8				8				6
'm putting	-9							13
'm putting this								10
'm quitting											22
'm retiring											13
'm saving	22				-13
'm sending	-11	-7				6		20
'm stepping										10	-7
'm still	19										-6
'm sure	13
'm taking	-6									10	-8
'm taking a					7					11	-8
'm taking it	-11							13
'm tempted	11		-7
'm tempted to	11		-7
'm the			11
'm the one	-13		14
'm too	20								-13
'm trying	7
'm up		21			-6
'm voting	-20		33	-7
'm voting against	17		-10
'm voting no	-18		23
'm voting to	-9		17
'm with	8
'm yanking	-7								13
're	10	-8				-11				7
're _ against	13		-10
're _ short	-7	13
're _ the	11
're _ |	-14		7							6
're all			8		-7	-9			12
're at										7
're both			12	7								-8
're in	18
're not	-14	13								14
're off										6
're off to										6
're on	10
're playing		8
're right	8
're square						7
're square |						7
're still								7
're up	11
's	16
's .	-13	19
's . |	-13	19
's 0	-24				11	20
's 0 <resource>	-25				11	20
's <player>	16
's _ "	15											-8
's _ <player>	-7			7		6
's _ <resource>	-31				8	30
's _ ?	12
's _ a	27	-16	-18								8
's _ an	-9										16
's _ and	-25	10		-7					29		-8
's _ are	7
's _ aye		13	-7
's _ ballot			7
's _ be	-11		12
's _ bet	-7					9
's _ birthday	-8				6
's _ but	-10										15
's _ end	-14								11			9
's _ enough	-8							8
's _ final	8							-8
's _ first			10
's _ for		11	-12			-6							16
's _ has	14
's _ i	-6	13	-11								6
's _ in	21	-19	11
's _ is	8		-7		7
's _ it	-35	30	-14					6	8				10
's _ last											6
's _ lot											9
's _ more	-9			11
's _ my	14		-11		-7							11
's _ night	11
's _ no	-22	-12	33
's _ of	8
's _ on	17		-7					7	-7
's _ only				7
's _ out	-6	11	-8	12
's _ ruling	-14											18
's _ short	-9			12			7
's _ so	6
's _ that	7
's _ the	27	-9	-11					12	-7			-7	-6
's _ this	6	10	-14
's _ to	18	-7		-10			13
's _ two	16				-6	-9
's _ up	12		-8
's _ vote	-20	-6	32	-7
's _ what							9
's _ yes	-7	14	-7
's _ you	-24		21								7
's _ |	-6	-7					-6				7
's a	16		16	-7			-6	-8			-6	-13
's a bet	-7					9
's a good	8
's a no	-23	-12	32
's all	23
's already	-8	9			8
's an	-20	16	9
's as												7
's been	-10	-17		10					10		22
's been a		-7									13
's been an	-11										16
's broken	8								8			-11
's clever		-8	12
's coming	-11	9			8
's done	7
's final	-20							14				10
's final |	-13							6				10
's five	13	-6
's gone	-8										12
's gone |			-7								12
's gonna	-11		12
's gonna be	-11		12
's got	-19	12		21					-9
's had	7	-6						12
's have	-7							15
's have the	-6							11
's here										10
's here |										10
's how	12
's in											-8	9
's in i							7
's in my		7										12
's just	12								10			-11
's long	8							8
's me	-25		12								22
's me |	-17		12								9
's mine	-14	11							18
's mine and	-15	11							18
's my		-12	11			-15		-7	-7		10	12
's my ruling	-13											17
's my vote	-19		29	-7
's no	10		7
's not	25		-14	-8				-13	8
's not a	20		-8
's now	27		-16
's off	-16		7				16		8
's on	18	-7	-6				8
's on the	16
's one		-15	26			-6			-7				15
's one for	-10												18
's out	7	8
's over		-8						6		14
's over |										14
's price	-9				15
's ready	-11							15
's ready |	-9							12
's see	-9						14
's side		15	-6	-6
's side |	-6	15	-7	-6								6
's still	-10	21
's stuck	20
's the	31		-13		-8		-6
's the end	-14								11			9
's the only	10
's three	15	-7
's too	-10			12			7
's too short	-9			12			7
's true	10											-7
's up	-17	19
's up for	-14	20	-7
's vote								12	-6
's worth	10
's your	-20		9			14
's |	-13	19
't	18							-7
't .		6			10
't . |					10
't <player>	8			-10		6
't _ <player>	9
't _ <resource>	12				-6
't _ ?	-15	8
't _ a			-7	11	-7					-8
't _ about	7
't _ and		-9										7
't _ any	-8	6	-7
't _ anything	7
't _ back	-7									-8	22
't _ for	-15	15							9
't _ have		9
't _ how	-7		11
't _ i		-7	-9								15	8
't _ in	12	-10
't _ it			13					7
't _ me	11	-7		-10			-8			18	-12
't _ my		-8	8	-10
't _ no	-8	12
't _ out	15								9			-8
't _ the	10	7						-11
't _ them						10
't _ this		-18	-9	-8	6					18	14
't _ time	-12								10		7
't _ to	-6		7	8
't _ until					8
't _ up									7	7
't _ what												9
't _ yes	6
't _ you	13											-8
't _ your					8
't _ |	7		-6	9	14			-19	8		-8
't a			-10									9
't be	-8				-7	12				-14	20
't be back	-7									-8	22
't believe	17	-7	-7
't believe i	17	-7	-7
't buy	25				-13
't buy <resource>	12				-6
't count	-6			-8						16		10
't count me										18
't count this	8
't decide							13
't decided	13
't do											17
't even	12		-6
't face										12
't find	-12	21
't find the	-6	12
't get			6	7							-7
't give	13					-7
't go	13
't got		10							7
't hold			-6
't it ?						6
't judge	9
't keep	-10										16
't know	6
't let					9	-7						7
't let <player>					10	-7
't made	8
't make	19	-16
't mind				11
't opened	18			-7
't read	-9	-16	-9	10	7					16
't read anything										8
't read it	7	-10		8
't read this	-11	-7			8					12
't rule	18											-12
't rule out	13											-8
't say		11	-10
't say no	-6	13	-6
't see	-8		8
't sell		-7										15
't so	-9		10
't spend	-12				-6	21
't spend it						10
't start	15							-11
't support		-17	20
't tell					8
't the									11		6
't vote	-21		10					-6	18			8
't wait	-7			11
't want	-11		13	7	7
't want to			9
't we	-10	8
't withdraw	-8							11
't write	6
't you	17
't |		6			10
've	11
've _ a		-12	7	10						7
've _ all						11
've _ an		9
've _ been	7
've _ both	-6		9
've _ got					13				-8
've _ had	8
've _ in	-8							10
've _ it		-7	10
've _ me		9						-9	6
've _ my		18	-13				7
've _ on		15
've _ read			14
've _ since	-9											10
've _ the	14		-10						-16		13	6
've _ this	-7							11
've _ to	7										6
've _ up		-16	15	7
've _ |	-14	6						8				8
've a										8
've all	7
've already	9
've been	8	13							-13
've both				12
've changed	8
've done	-12				7							9
've drafted									11
've found	8
've gone	13	-8	-7						15		-6
've got	-8	12								8
've got a										10
've had					9
've had a			7
've just	-16			6
've lost	11										8
've lost the											9
've mislaid	15
've mislaid my	15
've never	19								-9
've only	8
've printed	8
've put	9
've reached	7
've reached the	7
've read		-7
've read it	-8
've seen	12	-9	-9			10
've taken								6	-7
've voted	8
've worn		13
've worn me		13
've written	7
(		12		-8	15	-8			-6	-6
( _ )	13	-18			15
)		12		-8	15	-8			-6	-6
) .	7
) . |	7
) _ undefined		18		-7							8
) _ |					6
) |		14		-8		-6					7
*	28
*10	-57			10		11			9		7		6
*2	-28	29	19	-10	-27	-28	-24	-30	18	-27	-19		-26	-27
*3		16	33		-17	-32		-19		-20	-13	-7	-25	-21
*4	36	7	20	-17		-25	-7	-7		-18	-16		-20	-12
*5	45	10	9			-13		-7	-7	-11	-12		-13	-8
*6	41	6				-7
*7	44
*8	23
*9	-41	12	17										7
+	-12	22	-25	27		-10
+ 0	-24	-23	-10	36
+ 1		36	-18	-15		-7
+ 1 from	-13	20
+ 1 to	23	-9	-6
+ _ from	-13	20
+ _ to	23	-9	-6
+ _ |	-7	-9	-11	17
-	-34		29						9				7
- 1	-21	-19	40
- >						9
- _ <player>						9
- _ breaks	13	-6
- _ |	-12		9	13
.	12
. )		19	-8
. 0d0							11
. <ballot>	-16	13										9
. <player>	-9	14				14			-10			10
. _ 'd	10
. _ 'll	23	-26					-6		12	11
. _ 'm	-18	22		-9	8				13		9	-16
. _ 're	-8		7								8	6
. _ 's	-14	21	8								15		-7
. _ 't	-13		-7								13
. _ 've	35	-13							-6
. _ 0	-26		7			28
. _ 0d0							6
. _ <ballot>	-15	16
. _ <player>	-16					17				12		-7
. _ <resource>	-14				12	16
. _ ?	13	-8
. _ a	12	-9	-18	-8	11	6	11
. _ accept						13
. _ against	-11		14
. _ all	-9					10
. _ also	10	6			-8
. _ am	-37	-8	26								27
. _ and	-14							11			10
. _ answer	-11			13
. _ any		11
. _ are	11	-7	-11					7
. _ as	-17		18		9
. _ away	-29	23					17
. _ ballot				8
. _ but	-11											18
. _ can	-34	21									14	8
. _ cancel	-7			7					9
. _ case												11
. _ closed	-14											17
. _ could	13		-9
. _ court	-13											16
. _ declare	-13							15
. _ dice	-20						15					13
. _ did	-6											7
. _ do	-6						13
. _ does	-11		14
. _ don	-11	14							7
. _ down	-16	-11	24									6
. _ else	10							-10			10
. _ favour	-21	23
. _ for	-14							7			22
. _ from	-32		32
. _ give	-12		11			9
. _ hadn	8	-7
. _ has		13							10
. _ have			15						-12		7
. _ haven	13
. _ hereby	-9							8
. _ i	-11		10		14			7	7			-14
. _ if	-14											16
. _ in		8
. _ is	-19		15								8	11
. _ it	-53	25	6		8				21
. _ just		-7	8
. _ know	9
. _ like			-6		7		8
. _ me	-48	10	12	6				-7		32	20		-6
. _ mine	-17								15
. _ more	9				-8
. _ move	-14			6								7	9
. _ much			6
. _ my	-51		16			-8	-6			26	23
. _ never	12										-9
. _ not			14
. _ now	-29	18	7			11		6
. _ of	-9
. _ off	-9											9
. _ on	-28	16					9				8
. _ one	-39	9		22	16	11	7
. _ open								7
. _ out	-27		14					11				14
. _ over					7
. _ pass	-15	7	11
. _ please	-8				14			13
. _ proposal	22								-17
. _ put	-8	7
. _ remove									10
. _ resign	-16										23
. _ rule	-8
. _ ruled	-11											15
. _ said	7	-8	-8									9
. _ say	-17	24
. _ shall													8
. _ should	9
. _ stop								-6			9
. _ switch	-14	8
. _ take	-28	14				11			11
. _ that	-29	14	18									14
. _ the	-36	-9	18					32					-7
. _ them					8
. _ this									16
. _ throw	-12						11		12
. _ to	-20	22		-6				14	8			-15
. _ undefined	15
. _ up	-19	20	-7		6			8
. _ verdict	10											-7
. _ vote	-30	8	29	-8
. _ voting	-11							12
. _ want	9
. _ was	9	7	-11
. _ wasn	10
. _ welcome	9
. _ were	11
. _ will		12	-10					7
. _ with	-8		17								7
. _ withdraw											7
. _ would	-17		18		9	-6		7
. _ wouldn	19	-6
. _ yes	-7	14	-11
. _ you	-19		19			11			-9	13
. _ your	-7		-7			16		11
. _ |	-50	24	33		-7					-7
. a					-7	7						15
. abstaining	-18		-6	23
. add	-13				9
. against	-27	-14	41
. and	-24	11	10									11
. anything		18						-10
. anyway	-14	7	14
. appeal	-14											16
. as	-8		18
. ask	17	-7
. at	-8		13
. aye	-20	31	-8
. back									18
. ballots								11
. begin	-8							10
. best	-11									8
. bot	-23						21	11
. but	-27	15	7					6			6
. call	-22			9				16
. cancel	-6										8
. case	-17											20
. change	-13	-7	15	6						9	-6
. charge	-9				12
. close									8
. come	-10		11
. consider	-10								6				14
. count	-24	22
. cross	-18		11								13
. deal		-8	7
. dice	-9						12
. do			15		-8	8			-8
. does	14
. don	-17								6	8	10
. done	-8	-8	12								7
. enjoy											9
. final	-11		-10	15								6
. five						-6
. flag										7
. flip	-15	10	10
. for	-34	33	-8			9
. four					7	8
. gavel	-14											19
. get	-22					8		20
. give	-8										12
. go							11		9
. good	-11	20
. goodbye	-18										24
. have			-9			25						-8
. haven											7
. he	-8	9
. here	-25	15	11		8	-7
. hmm	17
. i	-22	9							8		14
. if	10
. im	-11	9									8
. in	-31	25
. is	13
. it	6	8	7		-11			-12	14			-7	-8
. keep	-11									19
. kindly	-7	-9	13
. leave	-8		11
. let			-12					9	-7
. log	-10		9
. lovely	-10	10	-7	7
. make	-14	-10	8							16
. mark	-13									19
. may	-7				8						8
. meanwhile	-10				7	6
. move	-10		7
. my		-8	14
. nay	-28	-15	37
. never								-6	10
. new	-15	7			8								9
. next	-12											20
. no	-16	-30	10		7	-8		-7	11	-6	14
. nobody				-7							14
. not	-19	9	-20	19						9	8
. note	-11		8	8
. nothing						7
. now	-10	-10	12			6
. oh	8		-6			8
. on		6
. one	-16		14		12
. open	-10							13
. opposed		-12	14
. or	17
. permanently											16
. please	-29						-7	-7	11	26		-7
. polls	-8							16
. pulling	-16								21
. put	-9	8	-7							20
. record	-9			12
. remove	-14								14	-6	15
. ring	-6				11
. roll	-8						12
. rolling	-22						25
. see	-28		10							21	7
. send	10
. sending	-25					29
. sent	-10		9
. set	-6									14
. she	18
. so	-19	-14	14									21	6
. somebody	-16	21							7
. sorry	-18	18	10
. start	-19							13				13
. still						9
. strike	-7								8		11
. swap	-8			7
. switch	-15		13
. take	-24		-6			15					19
. tally	-29		24
. ten						7
. that	-36		19	17							8	7
. the	8		-10			-6			-9			31
. then	-7				9
. there	9
. they		-6
. this		8									8
. three							12
. thumbs	-14		23
. tick	14	-14		9
. time								10
. to		-18	6					9
. too			7
. try	9
. turn	-17		14
. two						6
. unregister											14
. very	7	9
. vote	-23	19	9
. voting	-18		8					7
. we	-20	7	28
. well			-7			7					8
. what	26		-7
. where		7
. which	-10								11
. who	9
. with	7										-8
. withdrawn	-9								12
. yea	-16	18
. yes	-38	32	-11		7		-6		10	11			12
. you	-11		-11								20	13
. |	15
/	-21	20		-6			17
0	-9					27	-7			-7	-7
0 %		19	-7
0 -	-8	17	-14	10
0 .		26	12		-10	-8		-11		-8	-8		-6
0 . |	19	20			-9	-6		-11		-10	-8	-9
0 :	-8	15	12									-7
0 <resource>	-20	-8	-6		13	49							8
0 <resource> <player>					-12	19
0 <resource> ?	8					-7
0 <resource> and	-15					23
0 <resource> are	-8					12
0 <resource> as	-10					19
0 <resource> each	6
0 <resource> for	-16				19	15
0 <resource> frm	9
0 <resource> from	-17					26
0 <resource> i	-9					17
0 <resource> in						11
0 <resource> is	13					-8
0 <resource> of	-7					14
0 <resource> on	14					-6
0 <resource> out	-6					11
0 <resource> over	8
0 <resource> pls					22	-11
0 <resource> the	7
0 <resource> to	-17					34
0 <resource> under						10
0 <resource> |	-22	-10	-6	-6	14	19							20
0 ?	15
0 ? |	12
0 _ "	-9												14
0 _ 0	29	-8	-13	-8
0 _ <player>		8			-18	25
0 _ ?	14					-9
0 _ a	10		23		-10								-6
0 _ already									10
0 _ and						22
0 _ are	-8					12
0 _ as	-10					19
0 _ before	8		-9		10	-7
0 _ can	8		-7
0 _ covers	10								-6
0 _ does	-9								13
0 _ dont										7
0 _ each	8
0 _ for		-11			19
0 _ frm	9
0 _ from	-17					26
0 _ i	6	7	-7		-12	10			-9			6
0 _ in			11			10
0 _ is	12					-8			12
0 _ it				20
0 _ just	8
0 _ me	-14		9	22						-9
0 _ my	8	21	-14			12		-7
0 _ not	7
0 _ now	9
0 _ of						13
0 _ off	-8					9			13
0 _ on	19		-7			-7
0 _ one	-13							8	15
0 _ or	18						-11
0 _ out	-6					11
0 _ over	13
0 _ please									12
0 _ pls					20	-12				7
0 _ so		-10										9
0 _ that	9	-6
0 _ the	-9	-15	19	15					6		-7		-10
0 _ to	-17					34
0 _ undefined		-23		7	-9	16	-14	9	8		-8
0 _ under						9
0 _ you	-13	17
0 _ |		17		-9		8	-7	-9	-8	-11			13
0 against	18		-9
0 already									6
0 already covers	10								-6
0 already does	-9								13
0 and	17			-6	-7	-7		9	-11	-8	-9
0 and i		12							-9			9
0 days	12									9
0 dice	15
0 for		8			-9
0 for 0	7
0 from		6							8
0 gets	-8		17										-9
0 has		13
0 hours													13
0 i		-10		17		14				-10		-9	-12
0 in			19						-7
0 is	-14	-9	29						11
0 is a	-10		22
0 it	-10		6						25		-9
0 my	-22		10	14				18
0 of					8
0 of my						11
0 on		-10		15
0 or	13
0 please			8	12	-7				8	-8
0 says	-19								11			13
0 so	8
0 the		10			-8	-6			14
0 to	-7					11		-7					19
0 twice	12	-8
0 with	-12	10	7
0 wks										8
0 words	18	-9											14
0 yes	24	-13
0 you		10
0 |		21	9	11	-14		-14		8	-10	-12
0am	-11	-9	9						18
0am _ undefined	-8		12
0am |	-8		12
0d0	-35	-11	-10		-15	-7	61	-10	-9	-10	-9	-8	-6
0d0 .	-15						28
0d0 . |	-12						23
0d0 _ me	-11						21
0d0 _ undefined	-14						22
0d0 _ |	-7						22
0d0 for	-10						21
0d0 for me	-11						21
0d0 pls	-9						24
0d0 |	-24						37	-7	-7
0th	-6	11								17	-7
0th .										10
0th . |										12
0th _ |										12
0th |										10
1	-12	26	26	-16		-8					-6
1 _ <player>	19	-9
1 _ the		13	-12
1 breaks	13	-6
1 from	-13	20
1 from the	-13	18
1 to	23	-9	-6
1 to <player>	19	-9
1 |	-9	7	8
:	-17		6	-11			-6		-7	-9	-7	10	46
: "	12	-8	-7									-6	19
: 0	-11					21
: <player>	29		-16										-6
: _ "		-9										-6	19
: _ 's	17	-7
: _ 0													7
: _ <resource>	-30	-7			21	31							10
: _ a	-8				7
: _ and	-12	11
: _ d0							21
: _ favour	-13	19
: _ from	-9	17
: _ have		18					-10
: _ is			-15									10	22
: _ now	7	7
: _ of	-8												10
: _ opinion	22
: _ player											-8		21
: _ proposal	-9												16
: _ purchase	-20				8							16
: _ rule			-6										17
: _ the	12	-8	-12					7					7
: _ to	-10	13
: _ transfer	-7											8
: _ who		-12	-7										19
: _ |	-35	11	42	-6			-7						-11
: a	-15			-6	12							15	7
: against			9
: any	-13												20
: anyone	-14												16
: each													15
: every	-9												18
: for	-16	27	-6
: four	9	-9			7
: i	-13		23			16	-10		-7				-13
: in	-16	18											11
: it	18								-11
: judges	-10												15
: my	-12								18
: no	-16											6	18
: not	-13	-10	12									15
: one						-8	20
: the		-8			-14							26	19
: three						8
: two												-9
: voting	-8							7					7
: what	10	-8
: who												-7	9
: whoever	-10												19
: yes	-15	25	-7
: you	27					-9
;	-16	-12	11	18		-6
; _ 'm					8
; i	-7		-8	18
; it	-9		11
; the	8
<ballot>	-35	31	30	9	-12	-8	-9	13	29	-11	-13	-6	-10
<ballot> .	-20	15	22				-8	6		-9	-7		-11
<ballot> . |	-19	7	23			-6	-7	11		-8	-9		-8
<ballot> :		-9	16						-7				7
<ballot> ;	-9			16					7
<ballot> ; i	-9			11					7
<ballot> _ a	-24	19	15		-6			9
<ballot> _ abstain				8
<ballot> _ an			14
<ballot> _ answer	14		-12
<ballot> _ done	-11	-10	10					21	-6
<ballot> _ get			9
<ballot> _ i	-31	-17	17	9				7	23				-9
<ballot> _ in	10
<ballot> _ is	-7	9						12
<ballot> _ it	15		-15	11					7
<ballot> _ may	-11	14
<ballot> _ me				10
<ballot> _ my		35	-20						-7
<ballot> _ that	-18	10				7
<ballot> _ the	-23	13	19		-9			13	7
<ballot> _ to	-12		7						15
<ballot> _ undefined	18	15	-21
<ballot> _ was									8
<ballot> _ when	7
<ballot> _ |	-7		26	-7		-10	-10		9	-9	-10	-6	-9
<ballot> and	-27	22	12
<ballot> back	9							-6	10
<ballot> back in	7
<ballot> back when	7
<ballot> before		-9	14
<ballot> before the	9
<ballot> but						8
<ballot> can		-8	21
<ballot> can get			10
<ballot> from			10
<ballot> gets	-17	25	7
<ballot> gets a	-16	16	16
<ballot> gets my		12	-6
<ballot> has		20	-14					12	-11
<ballot> has my	-16	34	-9						-7
<ballot> i	-20	23		9				-6	12	-8	-7		-6
<ballot> i abstain				8
<ballot> in			11
<ballot> in the			15
<ballot> is	-25		14	7				13	14		-7
<ballot> is a	-9	8
<ballot> it		9	-7						10
<ballot> my	22		-16						7
<ballot> out	18		-8
<ballot> pass	10
<ballot> please		8		6
<ballot> so	-11		-6	14
<ballot> the	-19		29					-10
<ballot> to	-6	-6	-9					21	7
<ballot> to the	-6							12
<ballot> which	-19	-9						23	15
<ballot> |	-11	17	9	7		-7	-8			-12	-10
<player>	28		-7		-14	48							-6
<player> !					-13	21
<player> ! |	18					-12
<player> '	7				-8	18
<player> ' s	7				-8	18
<player> .					-15	31					-6
<player> . i		7	-12
<player> . it	21	-9
<player> . please		9				9
<player> . that						7		8
<player> . the	13								-6
<player> . we	13	-7
<player> . well						8
<player> . |	7				-11	8		-7			-6	13
<player> 0	-32		-6		-11	64
<player> 0 <resource>	-26				-11	53
<player> 0 |	-27					32
<player> :		-7			-9	31							-8
<player> : 0	-7					16
<player> ;	10
<player> ?	12	7
<player> ? |	15
<player> _ "	21	-6
<player> _ 'll			10		8	-8
<player> _ 'm	-13		11			7
<player> _ 're						-9	16
<player> _ 's	12		-13			23			-7
<player> _ 't	-12				11
<player> _ 've			6
<player> _ 0	-11				-23	43
<player> _ <ballot>	13
<player> _ <resource>	-50				-35	93
<player> _ ?									8
<player> _ a		-24			-7	25			10
<player> _ accept						9
<player> _ against		16	-16
<player> _ all	8			-7
<player> _ and												11
<player> _ are						8
<player> _ as	10	-11
<player> _ be	10					-6
<player> _ been	12
<player> _ can		12
<player> _ couple						9
<player> _ did	6
<player> _ don						7
<player> _ for									9
<player> _ four	-19					24
<player> _ got	8
<player> _ had	7
<player> _ has	8
<player> _ have	-15					28
<player> _ here	-24	13				10
<player> _ i	10				-8				-6
<player> _ if	10
<player> _ in	8					10
<player> _ is		-9								14		-9
<player> _ it	20	6	-12			-9
<player> _ love			9
<player> _ me	39	15	-18		-10	-24		-7		-6	-7		-6
<player> _ more	10
<player> _ much		7
<player> _ my	-7	-8	18			9
<player> _ need	7
<player> _ no	-8					11						15
<player> _ not	11	13										-17
<player> _ now						18
<player> _ of	-8				-9	19
<player> _ on		12			9	-8
<player> _ our						7
<player> _ out	15				-18
<player> _ please	-9	8				15
<player> _ right	-27											25
<player> _ s	7				-8	18
<player> _ sending	-11					18
<player> _ so	-17	17		9
<player> _ still	7
<player> _ sum						10
<player> _ switched	8
<player> _ take	-15					17
<player> _ tenner						9
<player> _ that	10		-7			7		7
<player> _ the	33	-15				6			-7		-12	-12
<player> _ they	-6
<player> _ this	8
<player> _ to	23	-14	-7
<player> _ undefined	26	-11			-12	-9						14
<player> _ up								8
<player> _ ur						13
<player> _ was	9		11			-16
<player> _ we		-8				10
<player> _ well						8
<player> _ yes	-8	18
<player> _ yet	-16	17
<player> _ you	13	-8	-9			9
<player> _ your	-25					17						12
<player> _ |	13			-9	-9	16		-8	-6	-10		8
<player> a					-25	32
<player> a <resource>					-18	22
<player> a couple						9
<player> a tenner						9
<player> and	27	-11			-6	-7
<player> and i	13											-10
<player> as	9	-8				7
<player> asked	-12	15
<player> at			7
<player> at the			7
<player> back	-7					11
<player> broke	-17											17
<player> but	-23		15									21
<player> but i			9									8
<player> but no	-15											14
<player> by					-10	16
<player> can	-15				16
<player> can have						8
<player> catch						8
<player> catch |						7
<player> claims	17											-16
<player> down	8
<player> down as	8
<player> eleven						13
<player> five						7
<player> five <resource>						7
<player> for	-15	9	-12		-7	31
<player> for the	18	-6
<player> gave	16	-10	10			-12
<player> gave me	17					-12
<player> gets	-15					23
<player> gets 0	-12					23
<player> got								7
<player> has		-21	-9	11		-14			8		9	15
<player> has a	-15								14
<player> has been	12
<player> have	-23				-11	36
<player> have 0	-14					19
<player> have a	-10					17
<player> here	-29				-7	38
<player> here 's	-14					19
<player> here are	-16					22
<player> heres	-20					23
<player> i	20	-8	11						-9			-11
<player> i 'll			10		8	-8
<player> i 'm	-13		11			7
<player> i 've			8
<player> i did	6
<player> if	19		-9
<player> if you	17		-9
<player> in	-15		13									11
<player> in the			9
<player> is	21		-21					-9	8	-10	-10	12
<player> is against		12	-13
<player> is right	-20											19
<player> it	9	-6	10						-8
<player> it 's	11								-7
<player> it was	-8		12
<player> just	11
<player> never			11
<player> one	-15				-9	29
<player> one <resource>	-17				-9	26
<player> paid	8
<player> please						12
<player> please |		7
<player> really	8
<player> said	6		-8
<player> says	20				9		6		-9			-21
<player> says it		6
<player> six	-7				-13	21
<player> six <resource>	-7				-13	21
<player> so	-33	10	10			23
<player> so here	-8					9
<player> so i	-11		9			11
<player> still			9
<player> take					-8	20
<player> ten					-6	16
<player> ten <resource>	-10				-6	21
<player> that 's	-7
<player> the		-6	-8		-13	18			11
<player> the 0						8
<player> the sum						10
<player> to	12				-14	12							-7
<player> told	9		-11
<player> told me	9		-11
<player> twenty	7
<player> twenty <resource>	7
<player> two	-17				-15	35
<player> two <resource>	-21				-11	33
<player> u	16
<player> u should	6
<player> vote	19		-8
<player> vote no	15		-7
<player> voted	-17	19
<player> voted against	-9	11
<player> votes	15	-12
<player> votes yes	14	-12
<player> wants	32							-7	-7			-22
<player> was	-11											13
<player> we						8
<player> who	8		-7			17						-9
<player> who 's	7
<player> who has	8
<player> who is	11											-9
<player> will	7			-7		8
<player> with	-7				-13	32
<player> with 0						8
<player> with my						12
<player> withdraw	8
<player> withdraw <ballot>	8
<player> withdrew	6
<player> withdrew <ballot>	6
<player> would							6
<player> would be	10					-6
<player> wrote		10	-6
<player> you	9	12	-11			-20	10
<player> you 're						-16	16
<player> you can		10
<player> |	16				-18	33					-6	7
<resource>	-19	-9	-8		60	39	-7			-6	-7
<resource> !					8
<resource> -						8
<resource> - >						8
<resource> .	-26	-8	-9		43	24							7
<resource> . i					6						8
<resource> . the					11
<resource> . |	-16	-7	-9		29	22							6
<resource> :	17
<resource> <player>	28				-24
<resource> <player> |	20				-13	-10
<resource> ?	33		-9			-14						-8	-8
<resource> ? |	33				-18								-8
<resource> _ 's					9						-8
<resource> _ 've	-15				16
<resource> _ <player>	-35				-14	69
<resource> _ <resource>	-9				45	-27
<resource> _ >						8
<resource> _ ?	6				14	-10
<resource> _ a	17				10	-10					-8
<resource> _ all					8	-7
<resource> _ and	-11				18	12
<resource> _ april	7
<resource> _ at	-10					7							8
<resource> _ be	-12				20
<resource> _ before					12
<resource> _ borrowed	-10					13
<resource> _ by	7				-7								9
<resource> _ charge					9
<resource> _ credit	-7					16
<resource> _ debit					7
<resource> _ don	-16				15
<resource> _ for	11				-11
<resource> _ from						9
<resource> _ go					16
<resource> _ hereby						9
<resource> _ i	-18				35	10	-6						-9
<resource> _ is	-15				6	6							8
<resource> _ it		8
<resource> _ me	-14	-10	-7		30	19	-9			-11	-10		-6
<resource> _ mine	-18				10	23
<resource> _ monday	6
<resource> _ month	8
<resource> _ my	-15	-10	-9		36	16					-6		-7
<resource> _ no	-12												7
<resource> _ not												8
<resource> _ now	9				18	-10
<resource> _ of	-12				13	13
<resource> _ one					13
<resource> _ over					12
<resource> _ owe	-15					19
<resource> _ payday	-11					12
<resource> _ please					14	-6
<resource> _ pls	-9				18
<resource> _ proofreading						7
<resource> _ somebody	9											-6
<resource> _ spend						8
<resource> _ take	-9				19
<resource> _ that						12
<resource> _ the		-11	-8	-6	51	9	-11		-9	-8	-11		-12
<resource> _ there					8
<resource> _ these	11				-9
<resource> _ they	7
<resource> _ this					10
<resource> _ to	-8				-6	24
<resource> _ u	-24				10	20
<resource> _ undefined	14	-11			26	-27	-8				-6	-6	20
<resource> _ we					8
<resource> _ week		6			-6	-8							14
<resource> _ with						9
<resource> _ you	11				19	-14	-9
<resource> _ your						9
<resource> _ |		-11	-10		42	9	-6				-7		7
<resource> a	13				-18								14
<resource> a week	-9	7			-6								15
<resource> and	-9	-11	-12		37	19	-8				-11		-8
<resource> and a	6
<resource> and credit	-11					16
<resource> and i					13
<resource> and the	-12				20
<resource> are	-21				8	21
<resource> as	-20				18	24
<resource> at					9	11							-6
<resource> at the					8
<resource> b0					7
<resource> before					25	-6
<resource> before the	-6				17
<resource> bot	-12				26
<resource> bot |	-7				13
<resource> but	9				-16	10
<resource> by		9				-7
<resource> charge					14
<resource> charge my					11
<resource> coming	-8					12
<resource> cost	7
<resource> dont						8
<resource> dont spend						8
<resource> each					-6								8
<resource> each monday	11												-7
<resource> enclosed	-10					16
<resource> every	-8				7								7
<resource> for	-33	-16	-11		43	34	-10			-9	-9		-9
<resource> for <player>	-7					16
<resource> for <resource>					18	-12
<resource> for a					11	-8
<resource> for me	-29	-8			39		-8			-7	-6
<resource> for my	15	-8	-7		10	-6
<resource> for proofreading						7
<resource> for that					-6	10
<resource> for the	-24				10	24
<resource> for your	8
<resource> frm	9
<resource> frm me	9
<resource> from	-24	-7			19	43			-7	-7
<resource> from me	-15				-13	40
<resource> from my	-8					20
<resource> from the				-6	34	-15			-8
<resource> go	-7					13							7
<resource> go to	-8					13
<resource> i	-22				12	24
<resource> i 've	-15				16
<resource> i borrowed	-10					13
<resource> i owe	-15					19
<resource> if					11
<resource> in		-6			9	22	-8		-8				-7
<resource> in april	7
<resource> in the	8					12	-8
<resource> into	-12				18
<resource> into <player>	-10					15
<resource> into <resource>					14	-9
<resource> is	12	-8			7	-8						10
<resource> is mine	-11				17
<resource> it	15										-8
<resource> just					9	-8
<resource> last	16				-7	-6
<resource> last month	8
<resource> last week	7
<resource> like	14
<resource> no	-28				32
<resource> now					13
<resource> now <player>	9
<resource> now |	-17				17
<resource> of	-17				-7	29
<resource> of mine	-16				-6	27
<resource> off	-7				12	7
<resource> off the	-6				15
<resource> on			-6		25
<resource> on <resource>					27	-11
<resource> on me	15				-11
<resource> on my	-7				19
<resource> once	16				-7	-9
<resource> one					12
<resource> or	20				-16
<resource> out						20
<resource> out of						20
<resource> over						9
<resource> over to						7
<resource> per	-6												13
<resource> please	-33	-6			56	-10	-7
<resource> please and					9
<resource> please |	-9				25	-6
<resource> pls					25	-11
<resource> pls |					7
<resource> richer						15
<resource> richer and						12
<resource> right					17	-9
<resource> right now					17	-9
<resource> rn					13	-8
<resource> shopkeeper	-8				11
<resource> so	-10				23
<resource> so they	-7
<resource> ta	-8				10
<resource> ta |	-8				10
<resource> the	9
<resource> then	-6				12
<resource> this	-10				24
<resource> to	-27	-6	-6		11	49					-6
<resource> to <player>	-22				-14	50
<resource> to go					16
<resource> to my					8
<resource> to the	-9				11
<resource> too	-8				10
<resource> under					-8	11
<resource> under the					-8	10
<resource> which	-16				18
<resource> while	-12				20
<resource> while i	-9				7
<resource> while they					6
<resource> with	-15				7	17
<resource> would					9
<resource> would you	-6				9
<resource> x0	-12				19
<resource> x0 pls	-9				18
<resource> yesterday	7
<resource> you	-6				10
<resource> |	-14	-9	-8		48	9							12
=	-13	17	-7								8
= _ |	-13	17	-7								8
>						9
> <player>						9
>!	-22													46
>! _ undefined	28													-6
>! i	-31													32
>! |	28													-6
>" .														7
>" . |	-16													18
>" _ |	-14													17
>" |														7
>'	11													-9
>' s	10													-8
>'d	17													-10
>'d _ that	12													-11
>'d _ to	10													-9
>'d be	11													-9
>'d better	-14													15
>'d have	13													-13
>'ll _ it	32													-30
>'ll _ that	-10													10
>'ll be	12													-9
>'ll vote	-14													15
>'m														7
>'m _ the	14													-12
>'m _ |	-12													16
>'m in	-14													15
>'m pulling	-19													20
>'m staying	-13													14
>'m still	-6													7
>'m voting	-14													15
>'s	18
>'s _ a	20													-20
>'s _ i	14													-12
>'s _ it	12													-11
>'s _ no	-22													22
>'s _ |	-16													23
>'s a	-11													21
>'s been	8													-7
>'s not	18													-14
>'s not a	20													-19
>'s the	7
>'s what	-13													14
>'t														13
>'t .	14													-13
>'t . |	14													-13
>'t _ ?														10
>'t _ it	-12													19
>'t _ on	15													-14
>'t _ that	-19													20
>'t _ them	-9													10
>'t _ to	-8													10
>'t _ up	25													-22
>'t _ |	13													-9
>'t be	13													-11
>'t bother	7
>'t count	13													-12
>'t do	-7													8
>'t do it	-9													9
>'t tell	9													-8
>'t try	16													-16
>'t try to	16													-16
>'t you	6
>'t |	14													-13
>'ve	7
>'ve _ my														6
>'ve been	11													-9
>*	46													28
>*3														11
>*4	8	-12	-12	-12	-12	-12	-12	-12	-12	-12	-12	-12	-12	21
>*5	50	-10	-10	-10	-10	-10	-10	-10	-10	-10	-10	-10	-10
>*6	61													-19
>*7	37													6
>*8	-24													51
>*9	-50													53
>.	34													20
>. _ 'll	-11													15
>. _ 'm	-41													45
>. _ 's	-18													22
>. _ 't	-25													28
>. _ don	-15													16
>. _ i	-18													21
>. _ is	-22													23
>. _ it	-22													25
>. _ me	-30													32
>. _ my	-59													62
>. _ real	-18													19
>. _ should	-12													13
>. _ that	10													-8
>. _ the	-22													26
>. _ undefined	37													15
>. _ vote	-6													8
>. _ was	-9													11
>. _ you	-15													17
>. _ |	-28													33
>. cancel	-9													14
>. don	-25													28
>. forget	-12													13
>. i	-41													49
>. ignore	-14													15
>. it	-10													14
>. keep	-9													11
>. my	-19													21
>. no	-38													41
>. not	-11													13
>. please	-27													29
>. that	-18													20
>. the	-27													29
>. this	9													-7
>. you	7
>. |	37													15
>0	-11													19
>0 |	-19													22
>:	-22													31
>: _ 'm	12													-11
>: _ |	-12													16
>;	-19													26
>; i	-16													20
><player>	13													7
><player> '	10													-8
><player> ' s	10													-8
><player> .	-9													14
><player> . |	17													-12
><player> _ s	10													-8
><player> _ |	10
><player> for	7													-6
><player> has	-31													33
><player> i	14													-13
><player> |	-9													15
><resource>	-19													24
><resource> .	-9													13
><resource> _ you	-16													18
><resource> |	-15													19
>?	9													21
>? _ i	-10													11
>? _ it	-18													20
>? _ undefined	56													-32
>? i	-15													16
>? then	-10													11
>? then i	-10													11
>? |	56													-32
>@addressesOthers1	22
>@addressesOthers2	22
>@addressesOthers3	22
>@defers1														8
>@defers2														8
>@defers3														8
>@disclaims1	-32													36
>@disclaims2	-32													36
>@disclaims3	-32													36
>@hedges1	6
>@hedges2	6
>@hedges3	6
>@opensCondition1	9
>@opensCondition2	9
>@opensCondition3	9
>@reports1	11													9
>@reports2	11													9
>@reports3	11													9
>AGAINST	-26													30
>FOR	-50													51
>a	21													8
>a <resource>														7
>a <resource> |														7
>a _ 's	7
>a _ <resource>	-14													17
>a _ ?	-15													23
>a _ and	20													-18
>a _ from	-9													11
>a _ i	10													-9
>a _ is	-12													14
>a _ of														7
>a _ one	9													-7
>a _ to	10
>a _ version	-11													14
>a _ |														18
>a bet	8													-7
>a bit	-9													10
>a bribe	15													-14
>a joke	24													-23
>a little	14													-14
>a mistake	-8													10
>a no	-37													37
>a no |	-16													17
>a problem	17													-15
>a typo	13													-12
>a typo |	13													-12
>a yes	-27													28
>a yes |	-20													21
>about	40													-32
>about the	15													-14
>above	-31													34
>above is	-18													20
>above |	-14													15
>abstain														11
>abstain .	-10													12
>abstain . |	-10													12
>abstain _ |	-10													12
>abstain |	-16													22
>abstention	-19													20
>account	12													-10
>active	-24													27
>actually	19													-16
>actually i	24													-24
>actualy	-10													20
>after														8
>after all	-25													26
>after all |	-16													17
>after/	46													28
>after/!	-22													46
>after/'	11													-9
>after/'d	17													-10
>after/'m														7
>after/'s	18
>after/'t														13
>after/'ve	7
>after/*3														11
>after/*4	8	-12	-12	-12	-12	-12	-12	-12	-12	-12	-12	-12	-12	21
>after/*5	50	-10	-10	-10	-10	-10	-10	-10	-10	-10	-10	-10	-10
>after/*6	61													-19
>after/*7	37													6
>after/*8	-24													51
>after/*9	-50													53
>after/.	34													20
>after/0	-11													19
>after/:	-22													31
>after/;	-19													26
>after/<player>	13													7
>after/<resource>	-19													24
>after/?	9													21
>after/a	21													8
>after/about	40													-32
>after/above	-31													34
>after/abstain														11
>after/abstention	-19													20
>after/account	12													-10
>after/active	-24													27
>after/actually	19													-16
>after/actualy	-10													20
>after/after														8
>after/again	8
>after/against	-14													23
>after/ahead	16													-15
>after/all	6													8
>after/almost	12													-10
>after/already	6
>after/always	10													-7
>after/am	-20													23
>after/amend	-17													18
>after/an	18													-7
>after/and	25													-6
>after/another	15													-13
>after/answer	-11													13
>after/any	28													-25
>after/anyone	15													-8
>after/anyway	17													-16
>after/applies	-9													11
>after/are	11
>after/argued	15													-13
>after/as	-21													31
>after/asked	-14													15
>after/asking	15													-13
>after/at	20													-10
>after/author	15													-13
>after/away	-11													14
>after/aye	-23													25
>after/baby	15													-14
>after/back	-8													15
>after/bad	22													-19
>after/balance														7
>after/ballot	-26													32
>after/be	26													-8
>after/bear	-16													18
>after/been	13
>after/before														8
>after/being	8
>after/best	15													-11
>after/bet	14													-9
>after/better														11
>after/bill	-22													26
>after/bin	-21													22
>after/birthday	7
>after/both	13													-11
>after/bought	10													-8
>after/brain	-7													13
>after/breaks	8													-7
>after/bribe	14													-12
>after/broke	19													-14
>after/bug														7
>after/business	10
>after/but	40													-27
>after/buy														10
>after/by	25													-18
>after/call	-8													10
>after/came														7
>after/can	13
>after/cancel	-7													16
>after/cancelled	-12													14
>after/cancels	16													-15
>after/cash	-8													9
>after/cast	-24													25
>after/changed	11													-7
>after/changes	-7													7
>after/changing	-21													23
>after/cheaper	12													-11
>after/cheers	19													-15
>after/clause														11
>after/close	6
>after/comes	12													-11
>after/congratulations	8													-7
>after/consider	-8													13
>after/correction	-7													10
>after/cost														8
>after/could	23													-18
>after/count	-8													14
>after/counted	8													-6
>after/curfew	9
>after/damage	21													-20
>after/day														8
>after/debt	10													-9
>after/decision	15													-14
>after/delete														10
>after/demand	10													-7
>after/dice	-21													23
>after/didn	6
>after/disregard	-9													14
>after/do														6
>after/does	24													-14
>after/doesn	11													-8
>after/doing	6
>after/done	9													-7
>after/dont	-19													27
>after/double	-23													25
>after/down	-10													15
>after/dropped	-10													13
>after/earlier	12													-7
>after/eaten	6
>after/economy	8
>after/else	17													-10
>after/enjoy	12
>after/enough	16													-13
>after/er														6
>after/ever	15													-10
>after/every	14													-11
>after/everyone	10
>after/everything														7
>after/exactly	-10													11
>after/excuse	12													-9
>after/expect	10													-7
>after/fair	6
>after/far	14													-11
>after/farewell	-7													8
>after/favour	-21													22
>after/fee														6
>after/final	8													-7
>after/finally	10													-8
>after/fine	9
>after/first	11
>after/five	6
>after/flip														8
>after/follow	7
>after/for	21
>after/forget	-7													12
>after/forgot	-9													11
>after/fortnight	8													-8
>after/fortune	14													-13
>after/four	-7													16
>after/friday	-10													11
>after/from														11
>after/full	-8													10
>after/fun	12													-10
>after/game	7
>after/get	-6													17
>after/gets	11
>after/gift	-10													11
>after/give	-8													11
>after/gives	11													-9
>after/go	-10													16
>after/goes	7
>after/going	11													-9
>after/gone	17
>after/good	18													-9
>after/got	6
>after/ha	-37													40
>after/had	12
>after/hadn	-11													12
>after/half	-7													12
>after/hand	-7													8
>after/hands	17													-14
>after/hang														11
>after/happens	-14													15
>after/happy	17													-11
>after/hard	-6													13
>after/has														11
>after/hasn	-13													16
>after/hate	15													-14
>after/hats	11													-10
>after/have	16													-6
>after/haven														8
>after/having	-22													26
>after/help	16													-15
>after/here	14													-7
>after/hereby	-21													23
>after/history	18													-17
>after/hm	-13													14
>after/hmm	-18													20
>after/hold														15
>after/holding	19													-18
>after/how	15													-8
>after/i														37
>after/idea	6
>after/if	18													-6
>after/im	-19													33
>after/in	21
>after/inactive	-13													16
>after/instead	-27													30
>after/intended	-13													15
>after/interest	8													-7
>after/is	16													7
>after/isn	10
>after/it	19													18
>after/item	6
>after/its	11
>after/itself	22													-20
>after/jk	-17													29
>after/job	8													-7
>after/joke	27													-25
>after/joking	-15													18
>after/judge	-11													13
>after/judges	17													-15
>after/just														13
>after/keep														14
>after/kidding														9
>after/kill														7
>after/know	14
>after/land	-13													15
>after/last	22													-18
>after/leave	-23													28
>after/leaving	14													-12
>after/let														11
>after/letter	7
>after/like	32													-21
>after/line														7
>after/little	17													-15
>after/lmao	-13													19
>after/lol														19
>after/long	24													-12
>after/look	14													-12
>after/looking	-15													16
>after/loophole	8
>after/lose														7
>after/lot	6
>after/love	11
>after/lovely	8
>after/luck	8
>after/lucky														11
>after/made	9
>after/mail	7
>after/make														6
>after/makes	7
>after/making	13													-12
>after/many	31													-21
>after/map	6
>after/market	-14													16
>after/may	17													-14
>after/me														12
>after/mean	-12													16
>after/meant	-8													15
>after/merely	9
>after/mine	-28													30
>after/misread	7
>after/mistake	14													-12
>after/monday	10													-9
>after/money	7
>after/month	18													-12
>after/months	6
>after/more	29													-16
>after/moving	15													-12
>after/much	22													-18
>after/must														8
>after/my	18													11
>after/myself														8
>after/nah	-29													34
>after/name	-11													15
>after/nay	-16													19
>after/nearly	13													-11
>after/need	12
>after/needs	9													-7
>after/never	-7													13
>after/newcomers	-9													11
>after/next	13													-7
>after/night	12													-8
>after/nine	9													-7
>after/no	-14													34
>after/nobody	9
>after/none	-20													23
>after/nope	-24													26
>after/not	-10													25
>after/notes	28													-22
>after/nothing														8
>after/now	13
>after/number														7
>after/numbers	6
>after/nvm	-25													29
>after/obviously														7
>after/of	17
>after/off	-10													18
>after/oh	-24													29
>after/old	14													-10
>after/on														21
>after/one														19
>after/ones	14													-13
>after/only	-7													16
>after/oops	13
>after/opposite	-13													15
>after/opposition	14													-13
>after/or														11
>after/order	-9													15
>after/other														16
>after/our	16													-13
>after/out	-12													24
>after/over	-10													14
>after/own														7
>after/paid	-11													12
>after/pardon	10													-8
>after/part	-11													12
>after/party	16													-13
>after/pass	-20													27
>after/passes	11													-8
>after/pay	8
>after/paying	-8													12
>after/payment	-12													14
>after/peace	22													-14
>after/people	21													-18
>after/phone	-9													10
>after/plan	-14													15
>after/player	-9													11
>after/please	-10													19
>after/pleasure	9
>after/pls	-15													19
>after/poll	-9													11
>after/poor	13													-11
>after/present	-20													22
>after/price														6
>after/prices	13													-11
>after/problem	19													-19
>after/promise	16													-15
>after/proposal	-7													13
>after/proposed	7													-6
>after/proud	13													-11
>after/public	16													-14
>after/pull	-16													17
>after/pulling	-19													20
>after/purchase														9
>after/put	-18													25
>after/quantity	-7													8
>after/quiet	12													-10
>after/quite	10													-8
>after/quorum	10													-7
>after/rather	-21													27
>after/read	-8													14
>after/real	11
>after/records	15													-14
>after/regret	7													-7
>after/regrets	10													-9
>after/remove	-19													22
>after/replace	-22													23
>after/retracted														7
>after/retroactive	14													-9
>after/return	12													-11
>after/reverse														9
>after/right	10
>after/roll	-34													37
>after/round	-8													15
>after/rules	27													-24
>after/running	12													-11
>after/s														9
>after/sale	-13													14
>after/same	8
>after/save	7
>after/says	-16													18
>after/scrap	-9													12
>after/scratch	7
>after/section	17													-12
>after/see	7
>after/seen														7
>after/sell	-12													15
>after/send	-8													11
>after/sense	17													-15
>after/sent	-15													17
>after/sentence	-10													11
>after/set	8													-7
>after/shall	17													-14
>after/shopping	-26													28
>after/short	12													-8
>after/shoud														14
>after/show	15													-14
>after/side	-8													11
>after/sides	-8													10
>after/simple	19													-18
>after/since	20													-14
>after/six	9
>after/small	16													-14
>after/so	7													10
>after/some	13													-10
>after/somebody														10
>after/something	20													-18
>after/soon	8
>after/sooner	-9													10
>after/sound	9													-7
>after/spend	18													-11
>after/splendid	12													-9
>after/spoke	-12													13
>after/spreadsheet	8													-7
>after/square	-8													12
>after/start	15													-8
>after/started	9
>after/staying	-13													14
>after/stays														7
>after/still														8
>after/stop	8
>after/submit														7
>after/sunday	13													-12
>after/support	-11													14
>after/swap	-17													19
>after/swore	8
>after/take	-15													23
>after/taking														6
>after/talked	-16													19
>after/tariff														8
>after/tax	-12													15
>after/tell	9													-7
>after/than	7
>after/thank	25													-22
>after/that	-13													35
>after/thats	-22													27
>after/the	21													14
>after/them	11
>after/then	-17													26
>after/there	10
>after/these	21													-13
>after/thing	-13													17
>after/think	13													-9
>after/thinking	-7													10
>after/third	24													-22
>after/this	23
>after/those	-15													25
>after/thought														13
>after/thoughts	12													-7
>after/thread	10													-9
>after/three	6
>after/through	-10													17
>after/throw	-9													11
>after/till														6
>after/time	13													-7
>after/title	8													-6
>after/to	30
>after/today	-14													24
>after/too	-10													22
>after/took	7
>after/trade	-9													10
>after/train	9													-6
>after/transfer	-15													16
>after/treat	-22													24
>after/try	16													-13
>after/tuesday	11													-9
>after/turn	-14													19
>after/twelve	-10													11
>after/twice	31													-20
>after/two														6
>after/typed	-18													22
>after/typing	8
>after/typo	-11													14
>after/undecided	-8													8
>after/understand	9													-8
>after/undo	-14													15
>after/until														9
>after/up	6													8
>after/us	40													-36
>after/use	9													-8
>after/very	20													-15
>after/void	7
>after/vote	-14													23
>after/voted	-8													11
>after/voting	-16													20
>after/wait														8
>after/want	-7													10
>after/wanted														8
>after/was														9
>after/way	-9													20
>after/we	33													-20
>after/weekend	12													-11
>after/welcome	9													-8
>after/well	7
>after/went	15													-15
>after/what	13
>after/when	30													-25
>after/where	13
>after/which	14													-7
>after/while	14													-8
>after/who	17													-10
>after/whoever	18													-15
>after/whoops														6
>after/why	10
>after/will	25													-19
>after/wish	-14													16
>after/with	17
>after/withdraw	-8													10
>after/withdrawal	-12													13
>after/withdrawn	-16													18
>after/without	13													-12
>after/won	22													-18
>after/wording	8													-7
>after/world	-8													9
>after/worse	9													-8
>after/worth	15													-14
>after/wouldn	-15													16
>after/wrong	-7													22
>after/wrote	-14													17
>after/yeah	-15													17
>after/yes														11
>after/yesterday	11													-9
>after/you														12
>after/your	18													-10
>after/yours	14													-12
>after/zero														8
>again	8
>against	-14													23
>against .	-25													28
>against . |	-10													12
>against _ |	-23													29
>against |	-25													28
>ago .	9													-9
>ago . |	9													-9
>ago _ |	13													-11
>ago |	9													-9
>ahead	16													-15
>all	6													8
>all .	-7													10
>all . |														7
>all _ |														8
>all of	-24													25
>all right	-18													20
>all the	21													-19
>all |	-7													10
>almost	12													-10
>already	6
>already ?	9
>already _ |	23													-20
>always	10													-7
>am	-20													23
>am i	-19													20
>amend	-17													18
>an	18													-7
>an _ |	17													-12
>an abstention	-19													20
>and	25													-6
>and _ 'm	18													-17
>and _ 's	10													-8
>and _ 't	7
>and _ a	14													-13
>and _ all	13													-12
>and _ that	10													-8
>and a	18													-17
>and i	22													-19
>and i 'm	18													-17
>and my	-7													8
>and no	27													-26
>and no i	27													-26
>and not	11													-10
>and see	-11													11
>and that	24													-22
>and the	12													-10
>and then	15													-13
>and with	13													-11
>and with that	12													-11
>another	15													-13
>another _ |	10													-9
>answer	-11													13
>any	28													-25
>anyone	15													-8
>anyone who	8													-8
>anything .	-23													24
>anything . |	-18													19
>anything _ |	-18													19
>anything |	-23													24
>anyway	17													-16
>anyway .	17													-16
>anyway . |	20													-20
>anyway _ |	20													-20
>anyway |	17													-16
>apologies _ the	-7													10
>apologies to	-10													12
>apologies to the	-19													21
>applies	-9													11
>applies .	-9													11
>applies . |	-9													11
>applies _ |	-9													11
>applies |	-9													11
>are	11
>are .														7
>are . |	9													-8
>are _ |														7
>are |														7
>argued	15													-13
>as	-21													31
>as _ as	12													-10
>as _ i	-16													17
>as _ |	-19													24
>as a	-12													14
>as if	-26													27
>as well	10													-7
>asked	-14													15
>asking	15													-13
>at	20													-10
>at all	-7													8
>at last	-14													15
>at least	8
>at the	15													-10
>author	15													-13
>away	-11													14
>away .	-18													20
>away . |	-18													20
>away _ |	-10													12
>away |	-18													20
>aye	-23													25
>aye _ |	-20													22
>baby	15													-14
>back	-8													15
>back _ i	14													-13
>back _ the														8
>back _ |	23													-20
>back and	12													-11
>back i	13													-11
>back in	-16													17
>back on	-17													18
>back on the	-16													17
>back to	17													-15
>bad	22													-19
>balance														7
>ballot	-26													32
>ballot .	11													-10
>ballot . |	11													-10
>ballot _ |	-8													11
>ballot |	11													-10
>be	26													-8
>be _ for	8													-7
>be _ |														12
>be a	13													-9
>bear	-16													18
>been	13
>been _ to	9													-7
>been _ |														13
>been a	11													-9
>before														8
>being	8
>best	15													-11
>bet	14													-9
>better														11
>better _ |	21													-18
>bill	-22													26
>bill _ |	-21													26
>bin	-21													22
>birthday	7
>both	13													-11
>bought	10													-8
>brain	-7													13
>breaks	8													-7
>breaks .	8													-7
>breaks . |	8													-7
>breaks _ |	8													-7
>breaks |	8													-7
>bribe	14													-12
>broke	19													-14
>bug														7
>business	10
>but	40													-27
>but _ 'm	7													-7
>but _ 's	25													-25
>but _ can	-16													17
>but i 'm	7													-7
>but i can	-16													17
>but it	11													-10
>but the	13													-12
>but there	-14													15
>but this	10													-9
>buy														10
>by	25													-18
>by _ way	13													-12
>by the way	13													-12
>call	-8													10
>came														7
>can	13
>can 't														8
>can _ |	12													-10
>cancel	-7													16
>cancel the														14
>cancelled	-12													14
>cancels	16													-15
>cash	-8													9
>cast	-24													25
>cast _ |	-18													19
>changed	11													-7
>changed _ mind	7
>changed my	7
>changed my mind	7
>changes	-7													7
>changing	-21													23
>cheaper	12													-11
>cheers	19													-15
>clause														11
>close	6
>close _ |	6
>come _ think	-12													14
>come to	-17													19
>come to think	-12													14
>comes	12													-11
>congratulations	8													-7
>congratulations on	8													-7
>consider	-8													13
>consider it	8
>correction	-7													10
>correction :	-28													29
>correction _ my	28													-27
>correction to	24													-22
>correction to my	28													-27
>correction |	-28													29
>cost														8
>could	23													-18
>count	-8													14
>count _ |	-19													22
>count me	-11													16
>counted	8													-6
>curfew	9
>damage	21													-20
>day														8
>debt	10													-9
>decision	15													-14
>delete														10
>demand	10													-7
>demand _ |	10													-7
>dice	-21													23
>didn	6
>didn 't	6
>disregard	-9													14
>disregard the	-7													8
>disregard |	-21													22
>do														6
>do _ |	-12													15
>do it	-10													11
>do it |	-10													11
>do that	-15													16
>does	24													-14
>does anyone	8
>does it	17													-13
>doesn	11													-8
>doesn 't	11													-8
>doing	6
>don 't bother	7
>don 't count	15													-14
>don 't try	16													-16
>don _ bother	7
>don _ count	15													-14
>don _ try	16													-16
>done	9													-7
>done this	11													-10
>dont	-19													27
>double	-23													25
>down	-10													15
>down .	-8													9
>down . |	6
>down |	-8													9
>dropped	-10													13
>earlier	12													-7
>eaten	6
>economy	8
>else	17													-10
>enjoy	12
>enough	16													-13
>enough _ |	15													-13
>er														6
>even _ |	-10													11
>ever	15													-10
>ever .	-29													30
>ever _ |	6
>ever |	-17													20
>every	14													-11
>everyone	10
>everything														7
>exactly	-10													11
>excuse	12													-9
>expect	10													-7
>fair	6
>fair _ |	13													-13
>far	14													-11
>far too	17													-15
>farewell	-7													8
>favour	-21													22
>fee														6
>final	8													-7
>finally	10													-8
>fine	9
>first	11
>first .	-25													26
>first . |	-18													20
>first _ |	-11													13
>first |	-25													26
>five	6
>flip														8
>follow	7
>for	21
>for .	-34													34
>for . |	-34													34
>for _ the	12													-11
>for _ |	-11													19
>for me |	8
>for the	22													-16
>for this	18													-16
>for this |	15													-14
>for |	-34													34
>forget	-7													12
>forget the	-15													17
>forgot	-9													11
>fortnight	8													-8
>fortune	14													-13
>four	-7													16
>friday	-10													11
>friday .	-10													11
>friday . |	-10													11
>friday _ |	-10													11
>friday |	-10													11
>from														11
>from _ |	-10													15
>from me	-26													29
>from me |	-21													23
>from my	-11													13
>full	-8													10
>fun	12													-10
>fun .	15													-14
>fun . |	15													-14
>fun _ |	15													-14
>fun |	15													-14
>game	7
>get	-6													17
>get my	-17													19
>gets	11
>gets _ |	-9													11
>gift	-10													11
>give	-8													11
>gives	11													-9
>gives the	9													-7
>go	-10													16
>go _ |	8													-7
>go on	-22													23
>goes	7
>goes _ |	20													-19
>going	11													-9
>going _ |	-17													18
>going to	29													-27
>gone	17
>good	18													-9
>good .	-20													21
>good _ |	16													-12
>good luck	8													-7
>good |	-20													21
>got	6
>got _ |	-12													15
>ha	-37													40
>had	12
>hadn	-11													12
>hadn 't	-11													12
>half	-7													12
>hand	-7													8
>hands	17													-14
>hang														11
>hang _ to	9													-8
>hang on	7
>hang on to	9													-8
>happens	-14													15
>happy	17													-11
>happy birthday	16													-10
>hard	-6													13
>has														11
>has _ me	-12													15
>has _ my	15													-14
>has _ |														7
>has been	-12													14
>has just	-10													11
>hasn	-13													16
>hasn 't	-13													16
>hate	15													-14
>hats	11													-10
>have	16													-6
>have _ this	16													-15
>have done this	11													-10
>haven														8
>haven 't														8
>having	-22													26
>help	16													-15
>here	14													-7
>here _ are	9													-8
>here _ my	8													-6
>here _ the	-12													15
>here we	9													-8
>here we are	9													-8
>hereby	-21													23
>history	18													-17
>hm	-13													14
>hmm	-18													20
>hold														15
>hold _ i	-18													20
>hold on	-9													13
>holding	19													-18
>how	15													-8
>i														37
>i 'd	27													-22
>i 'll vote	-14													15
>i 'm														7
>i 'm in	-14													15
>i 'm pulling	-19													20
>i 'm staying	-13													14
>i 'm still	-6													7
>i 'm voting	-14													15
>i 've														13
>i 've been	11													-9
>i _ 't														8
>i _ about	9													-8
>i _ back	-17													20
>i _ be	10													-7
>i _ been	11													-9
>i _ have	13													-12
>i _ i	19													-15
>i _ in	-17													19
>i _ it	-11													17
>i _ just	-12													14
>i _ like	-13													15
>i _ making	13													-12
>i _ my	27													-23
>i _ never	7
>i _ off	9
>i _ only	11													-10
>i _ pulling	-19													20
>i _ staying	-13													14
>i _ still	11													-11
>i _ the	-28													33
>i _ thought	-6													7
>i _ to	-21													28
>i _ up	-17													18
>i _ vote	10													-6
>i _ voting	-14													15
>i _ with	31													-29
>i _ wrong	15													-15
>i _ you	7
>i _ |	26													-9
>i believe	11													-10
>i changed	24													-23
>i changed my	24													-23
>i could	23													-22
>i did	6
>i didn	6
>i didn 't	6
>i ever	28													-27
>i forgot	-19													20
>i had														10
>i hate	15													-14
>i have	-14													15
>i have a	-13													14
>i hope	18													-17
>i know	31													-28
>i know |	8													-6
>i like	21													-20
>i may	11													-10
>i mean	-23													26
>i meant	9													-8
>i misread	11													-10
>i nearly	9													-8
>i need	-11													13
>i never	-23													25
>i retract														7
>i said i	10													-9
>i say	16													-14
>i see														7
>i shall	10													-9
>i should have	10													-9
>i spoke	-12													13
>i support	-9													10
>i swore	8
>i take	-29													33
>i take back	-14													15
>i thought	-7													14
>i thought |	9
>i typed	-18													22
>i want	-17													19
>i want to	-26													28
>i wanted	-11													12
>i was	-13													21
>i was only	-9													10
>i was wrong	15													-15
>i wish	15													-14
>i withdraw	-6													7
>i won	10													-9
>i won 't	10													-9
>i wouldn	-10													11
>i wouldn 't	-10													11
>idea	6
>idea is	8													-7
>if	18													-6
>if _ passes	11													-8
>if it	8
>if it passes	7
>if you														6
>ignore my	-22													23
>ignore the	14													-12
>im	-19													33
>in	21
>in .	-14													15
>in . |	-14													15
>in _ and	-16													17
>in _ two	11													-8
>in _ |	9
>in clause	-15													18
>in favour	-21													22
>in it	-8													9
>in it |	-8													9
>in my	-26													31
>in other	22													-16
>in the	16													-13
>in there	7													-6
>in your	16													-14
>in |	-14													16
>inactive	-13													16
>instead	-27													30
>instead .	-15													18
>instead . |	-15													18
>instead _ |	-15													18
>instead |	-15													18
>intended	-13													15
>interest	8													-7
>is	16													7
>is _ and														8
>is _ one														7
>is _ to	14													-11
>is _ |														8
>is in	-11													13
>is my	14													-12
>is sound	9													-7
>is the	-9													11
>isn	10
>isn 't	10
>it	19													18
>it 'll	7													-6
>it 's	17
>it 's a														9
>it 's been	8													-7
>it .														14
>it . i	-18													19
>it . |	20													-14
>it _ 't	22													-19
>it _ a	-8													16
>it _ already	13													-9
>it _ an	9													-6
>it _ been	8													-7
>it _ first	25													-24
>it _ i	-26													28
>it _ it	22													-16
>it _ me	17													-16
>it _ more	10													-10
>it _ my	-18													21
>it _ not	-13													15
>it _ the	-8													12
>it _ to	-17													19
>it _ undefined														18
>it _ |	17
>it a														6
>it and	6
>it at	27													-26
>it back	6
>it i	-18													20
>it in														10
>it is	-15													16
>it out	-17													18
>it passes	7
>it to	-16													19
>it up	-12													14
>it up |	-12													14
>it was	16													-15
>it |	-7													22
>item	6
>its	11
>itself	22													-20
>itself |	9													-8
>jk	-17													29
>job	8													-7
>joke	27													-25
>joking	-15													18
>judge	-11													13
>judges	17													-15
>just														13
>just _ the	-12													13
>just _ |	14													-11
>keep														14
>keep it														8
>keep me	-15													17
>kidding														9
>kidding .	12													-11
>kidding |	6
>kill														7
>know	14
>know .	24													-22
>know . |	24													-22
>know _ |	24													-22
>know what	-22													22
>know |	24													-22
>land	-13													15
>last	22													-18
>last _ but	8													-8
>last _ |														7
>last one	8													-7
>last week 's	8													-6
>leave	-23													28
>leave my	-12													13
>leaving	14													-12
>let														11
>let 's	-6													9
>let the	14													-12
>letter	7
>like	32													-21
>like .	7													-6
>like . |	7													-6
>like that	-10													11
>like to	-14													15
>like |	7													-6
>line														7
>list .	25													-23
>list . |	25													-23
>list _ |	30													-28
>list |														7
>little	17													-15
>little _ |	10													-9
>lmao	-13													19
>lol														19
>long	24													-12
>long _ |	10
>look	14													-12
>looking	-15													16
>looking at	-16													16
>loophole	8
>lose														7
>lot	6
>love	11
>lovely	8
>luck	8
>lucky														11
>made	9
>made .	-10													12
>made . |	-10													12
>made _ |	-10													12
>made |	-10													12
>mail	7
>make														6
>make _ a	-11													12
>make _ three	-17													18
>make it	-27													28
>makes	7
>making	13													-12
>many	31													-21
>map	6
>mark me	-13													14
>market	-14													16
>may	17													-14
>me														12
>me .	-7													14
>me . i	8													-7
>me . |	-9													16
>me _ i	11													-10
>me _ that	-7													8
>me _ the	-19													22
>me _ |	8
>me a	8													-7
>me as	-16													17
>me on	-7													9
>me on the	-7													9
>me over	12													-12
>me over |	12													-12
>me to	7
>me |	-10													20
>mean	-12													16
>mean _ |	-8													11
>meant	-8													15
>meant for														7
>meant to	-12													14
>merely	9
>mind .	-8													11
>mind . |	-8													11
>mind _ the	15													-13
>mind _ |	-8													11
>mind the	11													-9
>mind |	-8													11
>mine	-28													30
>mine _ |	-33													35
>misread	7
>misread it	15													-11
>mistake	14													-12
>monday	10													-9
>money	7
>month	18													-12
>month |	15													-10
>months	6
>more	29													-16
>more .	6
>more . |	6
>more _ |	19													-10
>more |	12													-9
>moving	15													-12
>much	22													-18
>must														8
>my	18													11
>my <resource>	-11													12
>my _ about	21													-19
>my _ and	-7													10
>my _ ballot	-15													16
>my _ for	17													-16
>my _ has	-17													21
>my _ i	21													-19
>my _ is	23													-21
>my _ was	25													-24
>my _ |														21
>my earlier	8
>my mail	11													-6
>my mind	6
>my mistake	14													-13
>my name	-13													15
>my own	10													-7
>my support	-11													13
>my vote	-13													15
>my vote |	-13													14
>myself														8
>myself .	10													-8
>myself . |	12													-11
>myself _ |	12													-11
>myself |	16													-14
>nah	-29													34
>nah _ that	-7													8
>name	-11													15
>nay	-16													19
>nay .	-13													16
>nay |	-13													16
>nearly	13													-11
>need	12
>needs	9													-7
>never	-7													13
>never _ i														6
>never _ the	11													-9
>never _ |	-21													23
>never mind the	11													-9
>new _ |	-16													18
>newcomers	-9													11
>next	13													-7
>next _ |	12													-11
>next week	-7													8
>night	12													-8
>nine	9													-7
>no	-14													34
>no .	-22													24
>no . |	-19													20
>no _ 's	-8													9
>no _ i	-10													14
>no _ in	18													-17
>no _ it	-33													35
>no _ the	9													-8
>no _ to														7
>no i	15													-9
>no longer	10													-9
>no regrets	10													-9
>no that	-17													19
>no vote	-10													12
>no |	-22													24
>nobody	9
>none	-20													23
>nope	-24													26
>not	-10													25
>not .	-22													23
>not _ a	14													-13
>not _ i	-12													14
>not _ it	12													-11
>not _ joke	25													-24
>not _ one	-9													11
>not _ though	-17													19
>not _ |	-13													19
>not a	23													-18
>not really	-30													31
>not that	13													-12
>not |	-39													41
>notes	28													-22
>nothing														8
>nothing .	-17													20
>nothing . |	-17													20
>nothing _ |														11
>nothing |	-17													20
>now	13
>now .	18													-17
>now . |	18													-17
>now _ the	-18													19
>now _ |	28													-22
>now i	-24													25
>now |	18													-17
>number														7
>number .	-7													8
>number |	-7													8
>numbers	6
>nvm	-25													29
>obviously														7
>obviously .														7
>obviously |														7
>of	17
>of _ i	-28													30
>of _ one	-15													16
>of _ |	18													-9
>of all	8
>of it	8
>of it |	7
>of my	16													-15
>of that	-12													13
>of this	-23													24
>of us	19													-16
>off	-10													18
>off .	-8													11
>off my	26													-24
>off the	-11													12
>off to	13													-12
>off |	-8													11
>oh	-24													29
>oh it	-14													16
>old	14													-10
>on														21
>on <player>	-9													12
>on _ and	7													-6
>on _ one	-10													11
>on _ |														14
>on a	15													-12
>on the	-7													16
>on this	-31													33
>on to	16													-15
>one														19
>one .														9
>one . |														8
>one _ |														20
>one i														6
>one more	-16													17
>one |	-20													28
>ones	14													-13
>only	-7													16
>only joking	-15													18
>oops	13
>oops wrong	-12													13
>opposite	-13													15
>opposite .	-10													10
>opposite . |	-10													10
>opposite _ |	-10													10
>opposite |	-10													10
>opposition	14													-13
>opposition .	11													-10
>opposition |	11													-10
>or														11
>or at	14													-9
>order	-9													15
>order .	8
>order . |	8
>order _ |	8
>order |	8
>other														16
>other _ round	-14													18
>other _ |	-9													15
>other one	-6													7
>other one |	-6													7
>other way	-26													31
>other way round	-14													18
>other way |	-15													18
>our	16													-13
>out	-12													24
>out . |	12													-10
>out _ the	-19													20
>out _ |	22													-18
>out of	-9													14
>out of the	-20													21
>over	-10													14
>over .	-7													9
>over . |	15													-14
>over _ |	15													-14
>over |	-7													9
>own														7
>own _ |	-20													22
>paid	-11													12
>pardon	10													-8
>part	-11													12
>party	16													-13
>pass	-20													27
>passes	11													-8
>pay	8
>paying	-8													12
>payment	-12													14
>peace	22													-14
>people	21													-18
>phone	-9													10
>plan	-14													15
>player	-9													11
>please	-10													19
>please .	-17													22
>please . |	-14													19
>please _ 't	11													-9
>please _ i	-8													9
>please _ the	6
>please _ |	-14													19
>please don	11													-9
>please don 't	11													-9
>please |	-19													25
>pleasure	9
>pls	-15													19
>poll	-9													11
>poor	13													-11
>present	-20													22
>price														6
>prices	13													-11
>problem	19													-19
>promise	16													-15
>proposal	-7													13
>proposal _ |	-7													9
>proposals .	7
>proposals . |	7
>proposals _ |	7
>proposals |	7
>proposed	7													-6
>proud	13													-11
>public	16													-14
>pull	-16													17
>pulling	-19													20
>purchase														9
>purchase |	-15													15
>put	-18													25
>put _ back	-12													13
>put it	-8													13
>put me	-24													25
>quantity	-7													8
>quiet	12													-10
>quite	10													-8
>quorum	10													-7
>quorum .	21													-20
>quorum . |	21													-20
>quorum _ |	21													-20
>quorum |	21													-20
>rather	-21													27
>rather than	-17													21
>read	-8													14
>read _ |	-8													10
>reading the														10
>real	11
>real _ |	27													-26
>really .	11													-9
>really _ |	-15													18
>really |	11													-9
>record _ |	10													-9
>records	15													-14
>regret	7													-7
>regrets	10													-9
>remove	-19													22
>replace	-22													23
>rest of														6
>retracted														7
>retracted |														7
>retroactive	14													-9
>return	12													-11
>reverse														9
>reverse _ |	-7													8
>right	10
>right .	17													-15
>right _ |	20													-17
>right |	17													-15
>roll	-34													37
>round	-8													15
>round .	-14													18
>round |	-19													24
>rule .	14													-13
>rule . |	14													-13
>rule _ |	-11													12
>rule |	14													-13
>rules	27													-24
>ruleset _ |	9													-7
>running	12													-11
>s														9
>s _ |	-12													13
>said _ 'd	10													-9
>said _ |	-16													18
>said i	10													-9
>said i 'd	10													-9
>sale	-13													14
>same	8
>save	7
>say _ |	7													-6
>says	-16													18
>scrap	-9													12
>scrap the	-7													8
>scratch	7
>second _ i	-8													9
>second _ |	-16													17
>second thoughts	12													-7
>section	17													-12
>see	7
>see _ i	15													-14
>see my	6
>see you	15													-13
>seen														7
>seen the	-7													8
>sell	-12													15
>send	-8													11
>sense	17													-15
>sent	-15													17
>sent that	-16													16
>sentence	-10													11
>set	8													-7
>shall	17													-14
>shopping	-26													28
>short	12													-8
>shoud														14
>should _ to	-23													24
>should have	19													-16
>show	15													-14
>side	-8													11
>side .	-12													14
>side . |	-12													14
>side _ |	-12													14
>side |	-12													14
>sides	-8													10
>simple	19													-18
>since	20													-14
>six	9
>small	16													-14
>so	7													10
>so _ 's	19													-18
>so _ it	7													-6
>so _ that	-10													12
>so _ |	-9													12
>so i	18													-17
>so long	8													-7
>so the	-7													10
>some	13													-10
>somebody														10
>somebody has														7
>something	20													-18
>soon	8
>sooner	-9													10
>sorry <player>	19													-18
>sorry _ |	14													-12
>sorry for	8													-6
>sorry i	-26													27
>sorry to	10													-8
>sorry |	15													-14
>sound	9													-7
>spend	18													-11
>spend it	9													-8
>splendid	12													-9
>spoke	-12													13
>spreadsheet	8													-7
>square	-8													12
>start	15													-8
>started	9
>staying	-13													14
>stays														7
>still														8
>still _ |	-21													23
>stop	8
>stop the	-25													27
>submit														7
>sunday	13													-12
>support	-11													14
>support _ |	-27													29
>support it	-22													22
>support it |	-22													22
>swap	-17													19
>swore	8
>take	-15													23
>take a	-17													18
>take back	-14													15
>taking														6
>taking my	-6													7
>talked	-16													19
>tariff														8
>tax	-12													15
>tax _ |	-7													9
>tell	9													-7
>than	7
>than _ it	-9													10
>than _ |	-21													23
>than i	12													-11
>than the	10													-9
>thank	25													-22
>thank _ for	13													-11
>thank me	10													-10
>thank you	17													-14
>thank you for	13													-11
>thanks .	-17													17
>thanks . |	-17													17
>thanks _ |	-17													17
>thanks for	12													-10
>thanks |	-17													17
>that	-13													35
>that 's	28													-24
>that 's the	-13													14
>that 's what	-13													14
>that .	-11													16
>that _ 've	7
>that _ a	-17													19
>that _ an	8
>that _ i	-25													28
>that _ it	-7													9
>that _ me	27													-24
>that _ my	10													-8
>that _ not	18													-16
>that _ of	11													-10
>that _ was	-14													16
>that _ what	-13													14
>that _ |	-20													27
>that a	-14													14
>that back	-9													10
>that ballot	-10													13
>that i 've	7
>that it	9													-8
>that makes	6
>that off	-9													10
>that one	-9													14
>that should	-9													10
>that to	-18													19
>that vote	-20													22
>that was														6
>that was a	-10													11
>that would	-9													10
>that |	-13													19
>thats	-22													27
>the	21													14
>the _ 's	-12													16
>the _ above	-25													27
>the _ and	-14													17
>the _ ballot	14													-12
>the _ but	14													-13
>the _ clause	10
>the _ from	14													-12
>the _ has	-30													32
>the _ i	-35													38
>the _ idea	19													-18
>the _ in	13													-12
>the _ is	-13													20
>the _ now	17													-16
>the _ of	27													-22
>the _ on	21													-20
>the _ party	15													-13
>the _ rule	-22													23
>the _ show	15													-14
>the _ that	19													-18
>the _ thing	-16													18
>the _ to	-7													9
>the _ version	-8													9
>the _ way	-12													13
>the _ with	-11													12
>the _ |														15
>the above	-13													14
>the above |	-10													10
>the author	14													-13
>the cash	-8													9
>the dice	-11													12
>the first	18													-16
>the game	8													-6
>the last	14													-13
>the list	8													-6
>the market	-14													16
>the new	15													-12
>the newcomers	-10													11
>the next	9
>the numbers	6
>the one	-20													21
>the opposite |	-10													10
>the opposition	11													-10
>the opposition |	11													-10
>the order	-7													11
>the other	-9													12
>the other way	-12													13
>the price	-14													17
>the proposal	-15													16
>the record	10													-9
>the rest														6
>the rest of														6
>the right	12													-11
>the rules	24													-23
>the ruleset	10													-7
>the ruleset |	8													-7
>the tally |														6
>the thing	-9													10
>the treasurer	11													-9
>the vote														7
>the votes	-7													8
>the way	13													-12
>the way |	13													-12
>the whole thing														8
>the withdrawal	-12													13
>the wrong	12
>them	11
>them .	-13													17
>them . |	-8													11
>them _ |	-6													10
>them |	-19													25
>then	-17													26
>then .	-8													9
>then . |	-8													9
>then _ |	-12													15
>then i	-7													10
>then |	-8													9
>there	10
>there 's														10
>there 's a	-15													18
>there . |	10													-8
>there _ a	-9													14
>there _ |	10													-8
>there it	13													-12
>these	21													-13
>they 'll	8													-7
>they _ |	-22													24
>they were	6
>thing	-13													17
>thing .	-19													21
>thing . |	-18													19
>thing _ |	-20													22
>thing |	-12													14
>think	13													-9
>think _ it														7
>think of														7
>think of it														7
>thinking	-7													10
>third	24													-22
>this	23
>this .	15													-14
>this . |	15													-14
>this _ a	16													-15
>this _ i	17													-16
>this _ monday	10													-9
>this _ the	-25													26
>this _ was	8													-7
>this _ |	-20													28
>this is	31													-28
>this one	-26													32
>this one |	-21													22
>this time	21													-19
>this |	15													-14
>those	-15													25
>though i	16													-15
>thought														13
>thought .	9
>thought |	9
>thoughts	12													-7
>thread	10													-9
>three	6
>through	-10													17
>through .	-7													14
>through . |	-7													14
>through _ |	-7													14
>through |	-7													14
>throw	-9													11
>throw .	-9													10
>throw _ |	-8													9
>throw |	-9													10
>till														6
>time	13													-7
>time .	8
>time . |	8
>time |														8
>title	8													-6
>to	30
>to <player> for	7													-6
>to <player> |	-12													13
>to _ for	23													-22
>to _ me	19													-18
>to _ of	-12													14
>to _ on														6
>to _ them														6
>to _ this	8													-7
>to _ who	12													-9
>to _ with	-17													19
>to _ |														8
>to abstain	12													-11
>to be	8
>to do	18													-16
>to have	7
>to keep	8
>to me	-6													7
>to my	35													-33
>to no	-8													8
>to pay	14													-13
>to read														6
>to say	-6													10
>to the	8
>to think	-12													14
>to think of	-12													14
>to win														6
>to your	13													-12
>today	-14													24
>today .	-11													13
>today . |	-11													13
>today _ |	-11													13
>too	-10													22
>too _ |	-18													25
>too soon	-7													8
>took	7
>trade	-9													10
>train	9													-6
>transfer	-15													16
>treat	-22													24
>treat the	-21													23
>try	16													-13
>try to	19													-17
>tuesday	11													-9
>turn	-14													19
>twelve	-10													11
>twice	31													-20
>two														6
>two .	-6													11
>two . |	-6													11
>two _ |														8
>two |	-6													11
>typed	-18													22
>typed _ but	-18													22
>typing	8
>typo	-11													14
>typo .	13													-12
>typo . |	13													-12
>typo _ |	13													-12
>typo |														7
>undecided	-8													8
>undecided _ |	-8													8
>understand	9													-8
>undo	-14													15
>until														9
>until i	-19													21
>up	6													8
>up .	-13													17
>up _ i	23													-20
>up _ the	20													-19
>up _ |	-8													12
>up the	30													-29
>up |	-13													20
>us	40													-36
>us _ |	7
>use	9													-8
>very	20													-15
>void	7
>void _ |	-8													9
>vote	-14													23
>vote .	-14													16
>vote . |	-14													15
>vote _ the	-23													24
>vote _ |	-7													11
>vote until	-9													9
>vote |	-16													18
>voted	-8													11
>voted .	8
>voted . |	8
>voted _ |	8
>voted |	8
>votes .	-13													14
>votes . |	-13													14
>votes _ |														10
>votes |	-13													14
>voting	-16													20
>voting .														6
>voting . |														6
>voting |														6
>wait														8
>wait _ the	19													-16
>wait _ you	22													-19
>wait for														7
>wait for the	17													-16
>wait i	-21													22
>wait till	20													-19
>want	-7													10
>want _ |	-13													13
>want it	16													-15
>want to	-26													28
>wanted														8
>wanted to	-21													22
>was														9
>was _ about	-11													11
>was _ for	14													-12
>was _ to	19													-18
>was _ |														8
>was a	-13													14
>was meant														7
>was meant for														7
>was only	-9													10
>was wrong	15													-15
>way	-9													20
>way . |														6
>way _ |	-14													18
>way round	-14													18
>way round |	-14													18
>way |														6
>we	33													-20
>we 'd														7
>we 're	9
>we _ |	8
>we are	9													-8
>we are |	9													-8
>week 's	8													-6
>week .	7
>week . |	19													-18
>week _ |	19													-18
>week |	7
>weekend	12													-11
>welcome	9													-8
>welcome to	8													-8
>well	7
>well _ |	16													-12
>went	15													-15
>what	13
>what _ i	7
>what happens	-14													15
>when	30													-25
>when i	15													-14
>where	13
>where i	11													-8
>which	14													-7
>which i	-7													10
>while	14													-8
>while _ 'm	19													-18
>while _ was	-10													12
>while i	10													-6
>while i 'm	19													-18
>while i was	-10													12
>who	17													-10
>whoever	18													-15
>whoever _ the	8													-7
>whole thing														8
>whoops														6
>why	10
>will	25													-19
>win .	-8													10
>win . |														6
>win _ |														6
>win |	-8													10
>wish	-14													16
>with	17
>with it	-15													16
>with it |	-16													17
>with me	-22													23
>with me |	-22													23
>with my														9
>with that	9													-7
>with the	27													-22
>with them	-10													11
>with them |	-10													11
>withdraw	-8													10
>withdraw it	11													-10
>withdrawal	-12													13
>withdrawn	-16													18
>withdrawn .	-12													14
>withdrawn _ |	-9													11
>withdrawn |	-16													18
>without	13													-12
>won	22													-18
>won 't	21													-18
>won 't be	10													-9
>won _ be	10													-9
>wording	8													-7
>work .														8
>work . |	18													-16
>work _ |	19													-17
>work |														8
>world	-8													9
>worse	9													-8
>worse than	8													-7
>worth	15													-14
>worth _ |	9													-8
>would _ ?	-17													18
>would you	-17													18
>would you ?	-17													18
>wouldn	-15													16
>wouldn 't	-15													16
>wrong	-7													22
>wrong .	19													-18
>wrong . |	23													-22
>wrong _ the	16													-15
>wrong _ |	-7													19
>wrong |	19													-18
>wrote	-14													17
>yeah	-15													17
>yes														11
>yes .	-30													32
>yes . |	-30													32
>yes |	-33													35
>yesterday	11													-9
>yet .	7
>yet . |	7
>yet _ |	6
>yet |	7
>you														12
>you 'll	-15													16
>you .	6
>you . |	14													-13
>you ?	-28													31
>you _ my	-12													13
>you _ the	8
>you _ what	-8													9
>you _ |	15													-9
>you for	13													-11
>you get	15													-10
>you know	-11													12
>you know what	-22													22
>you see	13													-13
>your	18													-10
>your _ i	-12													13
>your hats	9													-8
>yours	14													-12
>zero														8
>| .	-12													14
>| . |	-12													14
>| <player>	-17													19
>| a	26													-14
>| actually	16													-13
>| actually i	24													-24
>| actualy	-10													20
>| all	-13													15
>| and														8
>| and with	12													-11
>| anything	27													-25
>| apologies	13													-11
>| back	8													-7
>| best	14													-10
>| cancel														15
>| cancel the														14
>| change	-20													20
>| come	13													-7
>| come to														7
>| congratulations	8													-7
>| congratulations on	8													-7
>| consider														10
>| correction	-7													10
>| correction to	24													-22
>| correction |	-28													29
>| did	-25													27
>| disregard	11													-7
>| does	7
>| don	18													-8
>| don 't	18													-8
>| er														6
>| forget the	-15													17
>| get	-18													19
>| good	10
>| good luck	8													-7
>| ha	-47													48
>| hang														8
>| hang on	11
>| happy	17													-11
>| happy birthday	16													-10
>| having	-22													23
>| hm	-13													14
>| hmm	-18													20
>| hold on														7
>| how	11													-9
>| i	20
>| i 'd	8													-7
>| i 'll	9
>| i 'm	-8													13
>| i can	10													-9
>| i don	10													-6
>| i meant	29													-28
>| i misread	19													-17
>| i nearly	9													-8
>| i retract														7
>| i said	10													-7
>| i take	-14													15
>| i thought	-7													8
>| i typed	-18													22
>| i was	25													-23
>| i wish	15													-14
>| if	17													-15
>| ignore	6
>| ignore the	8													-6
>| in	-16													23
>| is	-7													10
>| it	24													-14
>| it 's	-9													14
>| just	-7													11
>| keep	7
>| kidding	-12													14
>| let	-14													19
>| let 's	-13													15
>| let me	-15													18
>| let the	17													-16
>| make	-23													24
>| make it	-27													28
>| my	16
>| my mistake	14													-13
>| nah	-27													31
>| nay	-9													10
>| never	18													-14
>| never mind	19													-16
>| no	15													-6
>| no i	17													-16
>| no regrets	10													-9
>| no that	-16													17
>| nope	-24													26
>| not														10
>| not a	9
>| not that	13													-12
>| now	15													-13
>| nvm	-25													29
>| off	13													-12
>| off to	13													-12
>| oh	-24													29
>| oh it	-14													16
>| on														8
>| only	-45													48
>| oops	13
>| oops wrong	-12													13
>| or	-19													22
>| over	-9													11
>| please don	12													-9
>| put	-16													17
>| reverse														7
>| s	-13													18
>| scrap	-9													11
>| scrap the	-7													8
>| scratch	7
>| second														8
>| second thoughts	-11													12
>| see	10													-9
>| see you	10													-9
>| sorry	15													-8
>| sorry <player>	19													-18
>| sorry for	8													-6
>| sorry i	-26													27
>| sorry to	10													-8
>| stop	-6													9
>| stop the	-25													27
>| take	-7													8
>| thank	16													-14
>| thank you	16													-14
>| thanks	10													-9
>| thanks for	8													-7
>| that 's	13													-11
>| that vote	-9													9
>| that was	-22													24
>| the	19													-9
>| the author	14													-13
>| there														6
>| there 's	-12													14
>| they	-10													11
>| this	23													-17
>| this is	10													-7
>| three	13													-9
>| vote	15													-12
>| wait	17													-6
>| wait till	20													-19
>| we	16													-10
>| well														8
>| what	28													-24
>| whoever	10													-8
>| whoops														6
>| will	8
>| wrong	-20													30
>| yeah	-15													17
>| yes	43													-40
>~^abo														15
>~^abs	-32													38
>~^acc	12													-9
>~^act														16
>~^add	22													-20
>~^adm	17													-15
>~^adv	7
>~^aft														8
>~^aga	-7													18
>~^age	-10													23
>~^agr	7
>~^ahe	14													-13
>~^all	7													7
>~^alm	12													-10
>~^alt	-15													17
>~^alw	10													-7
>~^ame	-22													23
>~^and	25													-6
>~^ano	15													-13
>~^ans	-11													13
>~^any	36													-26
>~^app	7
>~^are	11
>~^arg	8
>~^aut	11													-6
>~^awa	-7													10
>~^aye	-31													32
>~^bab	29													-20
>~^bac	-14													24
>~^bad	22													-19
>~^bal	-15													25
>~^bar	11													-9
>~^bea														14
>~^bec	12													-9
>~^bee	16													-7
>~^bef														8
>~^beg	8
>~^bei	8
>~^bes	15													-11
>~^bet														8
>~^big	29													-19
>~^bil	-22													26
>~^bin	-21													22
>~^bir	7
>~^bla	7
>~^blu	-8													9
>~^bot	10
>~^bou	20													-17
>~^bra	8													7
>~^bre	14													-11
>~^bri	20													-16
>~^bro	7
>~^bug														7
>~^bur	30													-27
>~^bus	13													-8
>~^but	40													-27
>~^buy														8
>~^can	12													9
>~^cap	17													-14
>~^car	11
>~^cas	-22													25
>~^cat	8
>~^cha														7
>~^che	-24													33
>~^chi	-14													16
>~^cho	8													-7
>~^cla														8
>~^cle	14													-11
>~^col	-24													27
>~^com	26													-14
>~^con	-8													20
>~^cor	8
>~^cos														6
>~^cou														8
>~^cre	9													-8
>~^cri	19													-17
>~^cro	9
>~^cur	16													-12
>~^dam	17													-14
>~^day	6
>~^dea	-11													21
>~^deb	17													-16
>~^dec	11													-9
>~^del														9
>~^dem	13													-9
>~^des	14													-10
>~^dic	-38													42
>~^dis														8
>~^doe	29													-19
>~^dog	15													-14
>~^doi	6
>~^don														18
>~^doo	6
>~^dow	-21													26
>~^dre	-8													10
>~^dro	-10													14
>~^ear	27													-22
>~^eat	7
>~^eco	8
>~^ele	43													-40
>~^els	17													-10
>~^emb	11													-9
>~^end	16													-12
>~^enj	22													-16
>~^eno	19													-15
>~^ent	6
>~^eve	31													-20
>~^exa	-10													17
>~^exc	20													-16
>~^exp	16													-12
>~^fac	-12													15
>~^far														10
>~^fav	-16													18
>~^fee	16
>~^fel	10													-7
>~^few	8													-7
>~^fig	-11													15
>~^fin	22													-9
>~^fir	11
>~^fis	15
>~^fiv	6
>~^fix	10
>~^fli														10
>~^foo	-26													28
>~^for	11													10
>~^fou														15
>~^fre	-9													11
>~^fri	11													-7
>~^fro	11
>~^fun	13													-10
>~^gen	19													-13
>~^get														15
>~^gif	-10													11
>~^glo	8
>~^goe	7
>~^goi	11													-9
>~^gon	17
>~^goo	7
>~^got	10
>~^gra	24													-22
>~^gre	13													-8
>~^gru	9													-7
>~^had														7
>~^hal	-9													14
>~^han														8
>~^hap	10
>~^har	-23													31
>~^has														16
>~^hat	26													-24
>~^hav														7
>~^hea	27													-22
>~^hel	8
>~^her														13
>~^his	15													-12
>~^hmm	-18													20
>~^hoa	9
>~^hon	-9													11
>~^hou	16													-13
>~^how	10
>~^hun	22													-20
>~^ide	17													-11
>~^ima	-15													18
>~^imp	8
>~^ina	-13													16
>~^ins	-30													34
>~^int	12													-6
>~^inv	-7													12
>~^isn														12
>~^ite	6
>~^its	26													-9
>~^job	8													-7
>~^jok	11													-6
>~^jud	10
>~^jus														13
>~^kee														16
>~^key	13													-13
>~^kid														9
>~^kil														7
>~^kin	15													-11
>~^kno														8
>~^lan	11													-7
>~^lap	16													-13
>~^las	17													-12
>~^lat	27													-24
>~^lau	8													-6
>~^law	17													-13
>~^lea	9
>~^leg	9
>~^let														7
>~^lik	25													-14
>~^lim	10													-7
>~^lin	-12													16
>~^lit	32													-23
>~^liv	-13													19
>~^lma	-13													19
>~^lol														19
>~^lon	20													-7
>~^loo	10
>~^lot	7
>~^lov	15
>~^lur	23													-21
>~^mad	11
>~^mai														9
>~^mak	10
>~^man	35													-25
>~^map	6
>~^mar														11
>~^mas	19													-11
>~^mat	26													-22
>~^may	11													-7
>~^mea	-16													25
>~^mee	13													-8
>~^mem	-9													11
>~^mer	8
>~^mid	8
>~^min	-8													15
>~^mis	24													-17
>~^mix	-7													8
>~^mon	35													-18
>~^mor	31													-17
>~^mov	13													-10
>~^muc	22													-18
>~^mus	-12													14
>~^mys														8
>~^nah	-29													34
>~^nam	-9													13
>~^nay	-16													19
>~^nea	12													-10
>~^nee	19													-11
>~^neg	-15													16
>~^nei	10													-9
>~^ner	15
>~^nev														12
>~^new	13
>~^nex	13													-7
>~^nic	8													-6
>~^nig	12													-8
>~^nin	9													-7
>~^nob	9
>~^non	-24													28
>~^nop	-24													26
>~^not														18
>~^now														11
>~^nvm	-25													29
>~^obv														7
>~^off														11
>~^old	14													-10
>~^one	9													14
>~^onl	-7													16
>~^oop	13
>~^opp	-16													20
>~^ord	-13													18
>~^oth														9
>~^our	16													-13
>~^out	-11													23
>~^ove	8
>~^pai														7
>~^par	11
>~^pas	-16													25
>~^pat	14													-13
>~^pay														8
>~^pea	25													-17
>~^pen	-18													20
>~^peo	21													-18
>~^per	15													-9
>~^pho	-9													10
>~^ple														19
>~^pls	-15													19
>~^poo	13													-11
>~^pos	-6													10
>~^pre	-25													28
>~^pri	17													-11
>~^pro	27													-13
>~^psy	-25													28
>~^pub	22													-19
>~^pul	-28													30
>~^pur	17													-8
>~^put	-10													18
>~^qui	20													-13
>~^quo	17													-13
>~^rai	11													-9
>~^ran	21													-17
>~^rat	-22													28
>~^rea	14
>~^rec	18													-11
>~^ref	17													-13
>~^reg	16													-14
>~^rel	19													-18
>~^rem	-15													21
>~^ren	12													-8
>~^rep	15													-9
>~^req	-10													12
>~^rer	19													-18
>~^res	-10													16
>~^ret	19
>~^rev	-20													25
>~^rew	15													-11
>~^rig	10
>~^rip	17													-9
>~^rol	-34													38
>~^rou	-6													13
>~^rul	20													-12
>~^run	9													-7
>~^sal	-9													11
>~^sam	8
>~^sat	-9													10
>~^sav														8
>~^say	-17													22
>~^sca	-9													14
>~^sch	15													-13
>~^sco	19													-18
>~^scr	-10													16
>~^sea	35													-32
>~^sec	18													-7
>~^see	9
>~^sel														8
>~^sen	-7													16
>~^sep														7
>~^ser	12													-7
>~^set	8													-7
>~^sha	33													-29
>~^she	-20													21
>~^shi	22													-16
>~^sho														19
>~^sid	-16													20
>~^sig	13													-12
>~^sil														9
>~^sim	26													-23
>~^sin	11
>~^sit	-14													15
>~^six	9
>~^ski	-7													17
>~^sli														8
>~^sma	20													-16
>~^sme	18													-17
>~^sna	-7													12
>~^sol	15													-12
>~^som	18													-9
>~^sor	11
>~^sou	15													-13
>~^spe														14
>~^spl	8
>~^spo	-21													23
>~^squ	-7													12
>~^sta	13
>~^sti														16
>~^sto	9
>~^str	25													-20
>~^suc														9
>~^sul	-18													19
>~^sum	-21													23
>~^sun	14													-12
>~^sup														11
>~^sur	11													-7
>~^swa	-11													14
>~^swo	8
>~^tak	-17													26
>~^tal	-8													15
>~^tan	-18													20
>~^tar														8
>~^tax	-15													18
>~^tea	-13													17
>~^tel	9													-7
>~^ter	-13													17
>~^tha	-7													32
>~^the	26													14
>~^thi	18
>~^tho														18
>~^thr	-11													25
>~^thu	-31													40
>~^til														6
>~^tim	17													-10
>~^tit	8													-6
>~^tod	-7													19
>~^tol	7
>~^tom														7
>~^too														9
>~^tra														9
>~^tre	-17													22
>~^tru	30													-27
>~^tue	11													-9
>~^tur	-33													40
>~^twi	29													-16
>~^two														6
>~^typ														16
>~^uni														7
>~^uns	-9													14
>~^unt														9
>~^use	28													-24
>~^ver	14
>~^voi	7
>~^vol	23													-22
>~^vot	-21													35
>~^wai	16
>~^wak	-7													8
>~^wal	17													-15
>~^wan	-8													14
>~^war														7
>~^was														9
>~^wat	-14													16
>~^way														17
>~^wea	14													-11
>~^wee	10
>~^wel	13
>~^wen	15													-15
>~^wha	17
>~^whe	26													-13
>~^whi	21													-9
>~^who	25													-12
>~^why	10
>~^wil	28													-22
>~^win	7
>~^wis	-11													15
>~^wit														7
>~^wok	-18													20
>~^won	22													-18
>~^wor	19
>~^wou														13
>~^wro	-12													29
>~^yea	-16													22
>~^you	12													7
>~^zer														8
>~able	19													-16
>~abou	40													-32
>~abov	-31													34
>~abst	-22													29
>~aby$	15													-14
>~acco	15													-13
>~ace$	-9													21
>~ache	15													-12
>~ack$														12
>~acks	-7													11
>~act$	7
>~acte														7
>~acti	-18													28
>~actl	-10													11
>~actu	13
>~ade$														8
>~admi	17													-15
>~adn$	-11													12
>~adsh	8													-7
>~ady$	8
>~afte														8
>~agai	-7													18
>~age$	-15													18
>~agin	-15													18
>~agre	7
>~ahea	16													-15
>~aid$														10
>~ail$	29													-14
>~ails														12
>~ain$	13
>~aini	-18													20
>~ains	-12													21
>~air$	8
>~ake$														11
>~akes	11													-8
>~aks$	8													-7
>~ale$	-11													13
>~alf$	-7													12
>~alke	-15													18
>~all$	12
>~alle	23													-20
>~allo	-16													23
>~ally	12
>~almo	12													-10
>~als$	21													-12
>~alty	9													-7
>~alwa	10													-7
>~aly$														16
>~amag	21													-20
>~ame$	9
>~amen	-22													23
>~ames	7													-6
>~amp$	9													-7
>~ampl														8
>~ams$	11													-7
>~ance	9													9
>~and$	34													-13
>~ande	16													-16
>~ando	-17													21
>~ands	14													-10
>~ang$														12
>~angi	-21													23
>~ank$	23													-20
>~anot	15													-13
>~ans$	12													-11
>~ansf	-15													16
>~answ	-11													13
>~ant$	9
>~anti	-7													8
>~any$	48													-38
>~anyo	15													-8
>~anyw	14													-12
>~aper	29													-25
>~appy	17													-11
>~aps$	32													-28
>~arch	16													-12
>~ard$	7													8
>~ardo	10													-8
>~ards	-6													12
>~are$														16
>~arew	-7													8
>~arga	8													-7
>~argu	17													-15
>~arif														8
>~arin	9													-8
>~ark$	13													-11
>~arke	-10													14
>~arli	12													-7
>~arly	30													-28
>~arm$	26													-25
>~arri														8
>~art$														15
>~arte	11
>~arty	16													-13
>~arve														7
>~ase$														17
>~ash$	-6													7
>~asin	-13													14
>~aske	-14													15
>~aski	15													-13
>~asm$	22													-20
>~asn$	-13													17
>~ason	16													-13
>~ass$	-20													27
>~asse	15													-11
>~assi	20													-17
>~ast$	7
>~aste														11
>~asur	10
>~atch														8
>~ate$	28													-22
>~ated	-8													10
>~aten	10													-9
>~ater	-10													13
>~athe	-15													23
>~atin	12													-10
>~atio														11
>~ator	-7													12
>~ats$	-7													15
>~atte	33													-30
>~atul	8													-7
>~atur	16													-11
>~augh	11													-10
>~ause	13
>~auth	14													-12
>~auto	-11													15
>~ave$														10
>~aven														8
>~avin	-12													19
>~avou	-16													18
>~awal	-12													13
>~away	-11													14
>~awn$	-16													18
>~aye$	-23													25
>~ayer	-8													12
>~ayin	-27													32
>~ays$														10
>~baby	29													-20
>~back	-13													23
>~bad$	22													-19
>~ball	-16													23
>~bank	-17													20
>~bear	-15													17
>~beau	14													-11
>~been	13
>~befo														8
>~bein	8
>~ber$	-6													11
>~bers	18													-16
>~best	15													-11
>~bet$	14													-9
>~bett														11
>~bill	-22													26
>~bin$	-22													24
>~birt	7
>~bjec	22													-20
>~ble$	7
>~blem	19													-19
>~bles	21													-19
>~blic	22													-20
>~blin														6
>~bly$	9													-7
>~bmit	-7													9
>~boar	22													-20
>~body														11
>~bot$	-10													11
>~both	9
>~boug	10													-8
>~boun	13													-11
>~bour	19													-19
>~bout	40													-32
>~bove	-31													34
>~box$	6
>~brai	-7													13
>~brea	9													-8
>~brib	14													-12
>~brok	21													-13
>~bsta	-11													18
>~bste	-19													20
>~bug$														7
>~busi	10
>~but$	40													-27
>~buy$														10
>~bvio														7
>~call	17													-15
>~came														7
>~can$	13
>~canc														15
>~card	6
>~carr	-7													10
>~cash	-8													9
>~cast	-20													22
>~ccou	15													-12
>~ced$	10													-7
>~cel$	-8													17
>~cell														7
>~cels	16													-15
>~ces$	36													-31
>~cess	-7													9
>~chan														14
>~chas														9
>~chea	12													-11
>~ched	13													-11
>~chee	17													-11
>~chin														7
>~cide	-8													8
>~cisi	15													-14
>~cked														6
>~cket	-8													10
>~cks$	33													-30
>~cky$														11
>~clau														11
>~clea	11													-8
>~come	13
>~comm	10
>~comp	12													-7
>~cond														8
>~conf	-14													15
>~cong	8													-7
>~cono	8
>~cons	-6													14
>~cont														6
>~corr														9
>~cost														6
>~coul	20													-16
>~coun														12
>~crac	16													-13
>~crap	-9													12
>~crat	7
>~cret	20													-17
>~crit	17													-16
>~ctat	-19													22
>~cted	10
>~ctio														12
>~ctiv	-17													26
>~ctly	8
>~cts$	17													-14
>~ctua	13
>~curf	9
>~curi	8													-6
>~cuse	12													-9
>~cuti	17													-11
>~dama	21													-20
>~day$	19
>~ddin														8
>~dea$	6
>~dead	-8													11
>~debt	10													-9
>~defe														6
>~defi	6
>~dele														9
>~dema	8
>~dent	16													-13
>~der$														15
>~ders	10													-7
>~des$														7
>~dese	8													-6
>~dge$	-10													13
>~dges	17													-15
>~dice	-27													28
>~dict	-17													21
>~did$	7
>~ding	19
>~disr	-9													14
>~dle$	21													-18
>~dles	10													-9
>~dly$	18													-12
>~dnes	7
>~does	31													-20
>~doin	14													-9
>~don$														10
>~done	9													-7
>~dont	-19													27
>~down	-18													24
>~drag	11													-10
>~draw	-24													28
>~drea	-8													10
>~dred	22													-20
>~drop	-10													14
>~dshe	8													-7
>~eace	25													-17
>~ead$														14
>~eads														6
>~eady	8
>~eah$	-15													17
>~eaks	8													-7
>~eal$	12
>~eals	16													-8
>~ean$	-8													12
>~eant	-8													15
>~eape	12													-11
>~ear$	19													-10
>~earl	34													-28
>~earn	9													-7
>~ease	-10													19
>~easi	-14													17
>~easo	16													-13
>~easu	10
>~eat$														13
>~eaut	14													-11
>~eave	-12													18
>~eavi	14													-12
>~ebod														10
>~ebt$	10													-9
>~eby$	-21													23
>~ece$	19													-11
>~ecid	-8													8
>~ecis	15													-14
>~eck$	11													-8
>~ect$	31													-24
>~ecte	14													-13
>~ecti														9
>~ecut	17													-11
>~edge	-7													8
>~edin														7
>~edit	9
>~eds$	9													-8
>~eed$	13
>~eeds	9													-8
>~eein	8
>~eeke	17													-16
>~eeli	15
>~een$	-11													23
>~eep$														11
>~eepi	9
>~eers	19													-15
>~eet$	-6													11
>~efin	6
>~eful	14													-12
>~egan	25													-22
>~egar	-7													12
>~egat	-15													16
>~egis	13													-9
>~egre	17													-15
>~eigh	9													-8
>~eing	13													-9
>~eith	12													-11
>~eken	12													-11
>~elco	9													-8
>~elet														9
>~elf$	11
>~elin	15
>~ell$														8
>~elle														7
>~ello	14													-11
>~elp$	16													-15
>~els$	17													-15
>~else	17													-10
>~elve	-10													11
>~ely$														10
>~eman	8
>~emba	11													-9
>~embe														8
>~emen	10													-8
>~emor	-11													12
>~emov	-19													22
>~end$	9													7
>~enda	14													-13
>~endl	12													-11
>~ends	7
>~ened	-7													10
>~enjo	22													-16
>~enou	16													-13
>~ens$	-7													10
>~ense	15													-12
>~ent$	-21													40
>~enti	-15													18
>~entl	34													-28
>~ents	19													-15
>~enty	8
>~eopl	21													-18
>~epin	9
>~epla	-22													23
>~ept$	16													-12
>~eque	-36													38
>~erda	11													-9
>~ere$	16
>~ereb	-21													23
>~erel	9
>~eren	-14													15
>~eres	18													-16
>~erin	13													-11
>~erio	12													-8
>~ermi	7
>~ero$														8
>~ers$	38													-23
>~erse	-12													18
>~erso	11													-8
>~erst	12													-10
>~erve	-12													17
>~ervi	15													-14
>~ery$	27													-21
>~eryo	10
>~eryt														7
>~esda	14													-11
>~ese$	23													-15
>~esen	-24													26
>~eser	8
>~esig	-15													17
>~esn$	11													-8
>~ess$	20
>~esse	-6													7
>~est$	27													-16
>~esti	29													-28
>~ests	28													-27
>~etai	26													-16
>~ete$	-8													15
>~eten														7
>~ethe	-25													26
>~ethi	20													-18
>~etra	-6													11
>~ets$	9
>~etur	10													-8
>~even	40													-35
>~ever	23													-8
>~evok	-22													24
>~ewar	18													-15
>~ewco	-9													11
>~ewel	-7													8
>~exac	-14													15
>~exam														11
>~excu	12													-9
>~expe	16													-13
>~expl	9													-8
>~ext$														8
>~face	7
>~fair	7
>~far$	14													-11
>~fare	-7													8
>~favo	-16													18
>~feat														10
>~fee$														7
>~feed	20													-16
>~feel	22													-12
>~fer$	-21													22
>~few$	10													-6
>~ffer	-8													10
>~fina	16													-13
>~fine	8
>~fing														8
>~fini	15													-13
>~firm	-15													17
>~firs	11
>~fish	25													-15
>~five	6
>~fixe	13													-10
>~flip														10
>~fool	-34													36
>~for$	21
>~fore	-29													33
>~forg	-13													18
>~form	11													-8
>~fort	25													-23
>~four	-6													16
>~frid	-10													11
>~frie	25													-21
>~from														11
>~fter														8
>~ful$	17													-13
>~full	9
>~fun$	12													-10
>~gain														14
>~game	9
>~gard	-7													12
>~gati	-15													16
>~ged$	16													-10
>~gent	17													-13
>~ger$	-14													17
>~ges$	15													-11
>~gest	30													-28
>~get$	-7													19
>~gets	11
>~gges	10													-8
>~ght$	25
>~ghts	13													-8
>~gift	-10													11
>~ging	-15													20
>~gisl	14													-11
>~gly$	11													-8
>~goes	7
>~goin	-15													17
>~gone	17
>~good	7
>~got$														8
>~grat	12													-10
>~gree	10
>~gret	15													-14
>~grum	9													-7
>~gued	15													-13
>~had$	12
>~hadn	-11													12
>~half	-7													12
>~hall	9
>~han$	7
>~hang	-7													19
>~hank	15													-10
>~happ	10
>~hard	-6													13
>~hari	9													-8
>~has$														11
>~hase														9
>~hasn	-13													16
>~hat$														29
>~hate	20													-17
>~hats	-8													15
>~have	12
>~havi	-22													26
>~hday	7
>~hdra	-20													24
>~head	17													-16
>~heap	12													-11
>~hear	28													-25
>~hed$	16													-13
>~heer	15													-9
>~heet	8													-7
>~help	21													-16
>~hem$	10
>~hen$														9
>~her$	-9													25
>~here														15
>~hes$	15													-10
>~hese	21													-13
>~hich	15													-7
>~hile	14													-8
>~hin$	23													-13
>~hing	-17													31
>~hink	7
>~hip$	14
>~hird	24													-22
>~his$	23
>~hist	21													-20
>~hive	10													-8
>~hmm$	-18													20
>~hoar	9
>~hoev	18													-15
>~hole	7
>~hone	-15													18
>~hoop														6
>~hopp	-26													28
>~hor$	15													-13
>~hort	18													-14
>~hose	-12													23
>~houd														14
>~houg														11
>~hour	13													-10
>~hous	-8													11
>~hout	19													-18
>~how$	24													-16
>~hrea	10													-9
>~hree	6
>~hrou	-10													17
>~hrow	-9													11
>~hts$	13													-8
>~hund	22													-20
>~ibe$	19													-16
>~ical	15													-14
>~ice$	8
>~iced	7
>~ices	24													-21
>~ich$	8
>~ick$	19													-14
>~icke	-6													9
>~icks	18													-17
>~icta	-19													22
>~iday	-11													13
>~iddi														8
>~idea	17													-11
>~ider	-9													14
>~ides														7
>~idn$	6
>~iece	19													-11
>~ied$	-14													15
>~iend	25													-21
>~ier$	11
>~ies$	14													-7
>~iet$	12													-10
>~iff$														8
>~ific	15													-11
>~ift$	-8													10
>~igh$	20													-15
>~ight	30													-18
>~ike$														18
>~ildl	7
>~ile$	14													-8
>~ill$														17
>~ils$														12
>~imag	-15													18
>~ime$	14													-8
>~imit	13													-10
>~impl	26													-23
>~impr	8
>~inac	-13													16
>~inal	19													-16
>~ince	20													-14
>~ind$														11
>~inde	-11													13
>~ine$	-17													26
>~ined	9													-7
>~ing$	26													10
>~inge														7
>~ingl	-10													13
>~ings	31													-24
>~inin	-13													16
>~init	15													-13
>~ink$	-18													22
>~inki	-7													10
>~inni	14
>~ins$	15													-10
>~inst	-35													43
>~int$														8
>~inte	7
>~inve	-8													12
>~ion$	8													13
>~ions	29													-27
>~ious	15													-8
>~ird$	24													-22
>~ire$	-18													21
>~irst	11
>~irth	7
>~iscu	8
>~ise$	11													-8
>~ised	-7													10
>~ishi	15
>~isio	15													-14
>~isla	14													-11
>~isn$	10
>~isre														10
>~isse	9													-7
>~issi	-22													24
>~ist$	6
>~ista	17													-14
>~isto	21													-20
>~ited	27													-23
>~item	6
>~ith$	17
>~ithd	-18													22
>~ithe	12													-11
>~itho	13													-12
>~itic	16													-15
>~itio	12													-8
>~itle	8													-6
>~its$	27													-7
>~itse	22													-20
>~itte	9
>~ittl	17													-15
>~ity$	27													-21
>~ive$														16
>~ivel														6
>~ives														10
>~ixed	8
>~ject	22													-20
>~job$	8													-7
>~joke	27													-25
>~joki	-15													18
>~joy$	12
>~judg	10
>~just														13
>~ked$	-19													29
>~keep														13
>~ken$	8
>~kend	12													-11
>~ker$														7
>~kes$	14													-7
>~ket$														9
>~kidd														9
>~king	-11													21
>~know	15
>~lace	-17													20
>~lain	23													-21
>~lan$	-14													15
>~lanc	15
>~land	11													-7
>~last	16
>~late	29													-24
>~lati	18													-16
>~laus	6
>~lay$	-16													20
>~lcom	9													-8
>~ldin	19													-18
>~ldly	7
>~ldn$	-19													21
>~lead	16													-15
>~lear	11													-8
>~leas														16
>~leav														10
>~ledg	-7													8
>~leep	8													-6
>~lega	28													-26
>~legi	14													-11
>~lem$	19													-19
>~lend	19													-16
>~lent	8
>~ler$	20													-15
>~les$	32													-28
>~less	13													-7
>~let$														7
>~lete	-7													15
>~lett	8													-6
>~lic$	22													-20
>~lier	12													-7
>~lies	11													-7
>~ligh	8
>~like	25													-14
>~limi	12													-8
>~line														8
>~lip$														10
>~lipp	-7													9
>~lish	8
>~litt	17													-15
>~live	-18													25
>~lked	-15													18
>~lkin	-22													24
>~lled	12													-7
>~llet	13													-12
>~llin	-16													18
>~llot	-16													23
>~lls$	24													-21
>~lly$	23													-11
>~lmao	-13													19
>~lmos	12													-10
>~lol$														19
>~long	10
>~loop	12													-7
>~lose	-8													12
>~losi	15													-15
>~lot$	-30													37
>~lots	12													-9
>~love	15
>~low$	36													-28
>~lowi	14													-13
>~lrea	6
>~lse$	17													-10
>~lty$	9													-7
>~lurk	23													-21
>~lve$	-12													14
>~lway	10													-7
>~made	9
>~mage	21													-20
>~magi	-15													18
>~mail	9
>~maki	13													-12
>~mall	18													-15
>~mand	7
>~many	31													-21
>~mao$	-13													19
>~map$	6
>~mas$	6
>~mast	28													-22
>~matt	18													-17
>~may$	17													-14
>~mbar	11													-9
>~mber	6
>~mble	17													-15
>~mbli														6
>~mean	-16													25
>~mebo														10
>~mell	18													-17
>~mend	-21													23
>~ment														17
>~mere	9
>~mers	-8													10
>~mes$	14													-11
>~meth	20													-18
>~mind	8
>~mine	-24													28
>~ming	11													-8
>~minu	10													-9
>~mise	22													-20
>~misr	7
>~miss	-16													20
>~mist	22													-19
>~mit$														8
>~mly$	-8													10
>~mmen	6
>~mmit	-7													9
>~mond	11													-9
>~mone	7
>~mont	23													-17
>~more	29													-16
>~most	10													-8
>~moun	-16													18
>~move	-18													22
>~movi	15													-12
>~mple	11
>~mpli	9
>~mpro	12													-10
>~much	22													-18
>~must														8
>~myse														8
>~nact	12
>~nah$	-29													34
>~nal$	23													-19
>~nall	10													-8
>~name	-12													16
>~nati														10
>~natu	12													-10
>~nay$	-16													19
>~nce$	19
>~ncel														13
>~ndar	9													-8
>~nday	22													-19
>~ndec	-8													8
>~nder	26													-22
>~ndo$	-14													15
>~ndom	13													-10
>~ndre	22													-20
>~nds$	14													-10
>~near	12													-10
>~need	19													-11
>~nega	-15													16
>~nero														6
>~nes$	14													-9
>~ness	14													-10
>~nest	-9													10
>~neve														9
>~newc	-9													11
>~next	13													-7
>~ney$	7
>~nge$	-7													9
>~nged	7
>~nger	-8													14
>~nges	-7													7
>~ngin	-22													24
>~ngra	7													-6
>~ngs$	15													-9
>~nice	8													-6
>~nigh	10
>~nine	9													-7
>~ning	21													-14
>~nish	7
>~nite	8													-7
>~nity	10													-9
>~njoy	22													-16
>~nker	-12													14
>~nkin	-16													20
>~nly$	-7													16
>~nnin	15													-13
>~nny$	-20													20
>~nobo	9
>~nomy	8
>~none	-20													23
>~nope	-24													26
>~not$	-6													23
>~note	35													-28
>~noth	12
>~noug	16													-13
>~now$	23													-7
>~nse$	17													-15
>~nsfe	-15													16
>~nsid	-8													14
>~nsom	6
>~nst$	-30													48
>~nste	-30													33
>~nswe	-11													13
>~ntan	7
>~nted	-7													11
>~nten	7
>~nth$	22													-17
>~nths	6
>~ntil														9
>~ntio	-17													20
>~ntit	-7													8
>~ntle	7
>~ntly	33													-28
>~ntra														6
>~nts$	22													-17
>~nty$	8
>~nvm$	-25													29
>~nyon	15													-8
>~nywa	17													-16
>~oard	25													-23
>~oat$	-14													15
>~obby	26													-24
>~oble	19													-19
>~obod	9
>~obvi														7
>~oces	-7													9
>~ock$	-17													19
>~ocke	-11													14
>~oday	-14													24
>~oddl	10													-7
>~ods$	-8													9
>~ody$														11
>~oes$	25													-14
>~oesn	11													-8
>~oeve	21													-18
>~off$	-10													18
>~offe	12													-10
>~oid$	7
>~oing														11
>~oke$	15													-9
>~oken	9
>~okin	-24													27
>~old$														17
>~oldi	19													-18
>~oll$	-38													41
>~ome$	24													-15
>~omeb														10
>~omer	-9													11
>~omes	6
>~omet	20													-18
>~omin														6
>~omis	8													-6
>~omme	6
>~omor														9
>~omy$	8
>~onal	11													-9
>~once	6
>~onda	11													-9
>~one$	15													15
>~oner	-9													10
>~ones	13													-9
>~oney	7
>~ong$	7													16
>~ongr	8													-7
>~only	-7													16
>~onom	8
>~ons$	49													-44
>~onsi	-9													14
>~ont$	-19													27
>~onth	23													-17
>~ontr														6
>~ood$	13
>~ook$	16													-12
>~ooki	-15													16
>~oon$	18													-14
>~oone	-9													10
>~ooph	11
>~oops	11
>~oor$	16													-13
>~ope$	-16													22
>~oper	-11													13
>~opho	11
>~ople	21													-18
>~opor	11													-10
>~opos	-11													16
>~oppe	-9													12
>~oppi	-26													28
>~oppo	-16													20
>~ops$	6													7
>~orde	-19													23
>~ords	35													-32
>~ore$	20
>~orge	-7													12
>~orgo	-9													11
>~ork$	29													-21
>~orks	16													-13
>~orld	-8													9
>~orm$	11													-9
>~orre														9
>~ort$	-20													28
>~orte	12													-10
>~orth	19													-17
>~orti	15													-12
>~ortn	8													-8
>~ortu	14													-13
>~orum	11													-7
>~ory$														8
>~osal														10
>~ose$														15
>~osed	-10													13
>~oses	-9													10
>~osit	11													-6
>~ossi	9													-8
>~ost$	8
>~ote$	-37													48
>~oted	-8													12
>~otes	25													-15
>~othe	15
>~othi														8
>~otin	-10													15
>~ots$	12													-9
>~otte	-15													17
>~oubl	-19													22
>~oud$														7
>~ough	13													10
>~ould	9
>~ound														13
>~ount	-9													19
>~our$	11
>~ours	24													-19
>~ous$														6
>~ouse	-11													14
>~out$	21
>~ove$	-23													35
>~ovel	8
>~over														6
>~ovin	15													-12
>~ower	16													-15
>~owin	10													-8
>~own$														13
>~owne	21													-20
>~ows$	-20													22
>~paid	-7													9
>~pard	10													-8
>~pare	6
>~pass														13
>~past	-22													24
>~pay$	8
>~payi	-8													12
>~peac	25													-17
>~peak	-14													17
>~pect	23													-19
>~ped$	-17													28
>~pen$	-7													10
>~pend	19													-12
>~pens	-10													11
>~peop	21													-18
>~per$	11													-8
>~phol	11
>~phon	-9													10
>~piec	19													-11
>~ping	-11													22
>~plac	-17													20
>~plai	23													-21
>~play	-8													16
>~ple$	34													-28
>~plea														16
>~plen	10
>~plet														8
>~plie	6
>~pls$	-15													19
>~poke	-12													13
>~poli	6
>~poll	-7													8
>~poor	13													-11
>~posa														10
>~pose														9
>~posi	-14													18
>~post	-6													10
>~ppea	6
>~pped	-8													12
>~ppen														6
>~ppin	-24													30
>~ppli	-9													11
>~ppor	-7													11
>~ppos	-14													20
>~ppy$	17													-11
>~prea	21													-19
>~pres	-21													23
>~pric	8
>~prin	10													-8
>~prob	21													-21
>~proc	-6													9
>~prom	11													-7
>~prop	-7													14
>~prou	13													-11
>~prov	7
>~psyc	-25													28
>~publ	22													-20
>~pull	-28													30
>~purc														9
>~purs	12													-8
>~put$	-18													25
>~quan	-7													8
>~quar	-8													12
>~que$	-32													35
>~ques	-9													10
>~quie	12													-10
>~quit	7
>~quor	11													-7
>~ract														11
>~racy	16													-13
>~rade	-8													10
>~rain														7
>~ral$	-18													20
>~rand	23													-20
>~rans	-8													11
>~rap$	-9													12
>~ratc	7
>~rate	11													-7
>~rath	-19													25
>~ratu	8													-7
>~raw$	-8													10
>~rawa	-12													13
>~rawn	-16													18
>~rch$	9													-7
>~rcha	-7													13
>~rday	11													-9
>~rder	-12													17
>~rdon	10													-8
>~rds$	40													-27
>~read	12													9
>~reak	9													-8
>~real	11
>~ream	15													-13
>~reas	13													-9
>~reat	-18													26
>~reby	-21													23
>~rect	6
>~red$														10
>~redi	10													-8
>~ree$														14
>~refu	18													-16
>~rega	-7													12
>~regr	15													-14
>~rely	9
>~rema														7
>~remo	-19													24
>~rent	-8													13
>~repa	9													-8
>~repl	-10													13
>~requ	-10													12
>~rese	-23													26
>~resh	-11													13
>~resi	-18													20
>~ress	-8													9
>~rest	37													-34
>~ret$	21													-19
>~retr														10
>~rets	10													-9
>~retu	10													-8
>~reve														8
>~revi	10													-7
>~revo	-21													23
>~rewa	18													-15
>~rewe	-7													8
>~rfew	9
>~rgai	8													-7
>~rget	-7													12
>~rgot	-9													11
>~rgue	15													-13
>~ribe	19													-16
>~rice	8
>~rida	-10													11
>~ried	-14													15
>~rien	25													-21
>~ries	16													-12
>~riff														8
>~righ	10
>~ring	36													-31
>~riou	13													-9
>~rip$	10
>~rite	11													-8
>~rket	-10													14
>~rks$	18													-14
>~rld$	-8													9
>~rlie	12													-7
>~rly$	23													-19
>~rmin	7													-6
>~rnip	-27													29
>~robl	19													-19
>~roce	-6													9
>~roke	21													-13
>~roll	-17													22
>~rom$														11
>~romi	11													-7
>~rong	-7													22
>~rope	-11													13
>~ropo														9
>~ropp	-10													13
>~rote	-13													16
>~roud	13													-11
>~roug	-9													17
>~roun	-7													14
>~rove	17													-15
>~row$	-9													14
>~rrec														9
>~rrie	-14													15
>~rry$														11
>~rse$	-13													21
>~rson	11													-8
>~rsta	9													-8
>~rted	14													-8
>~rth$	20													-18
>~rthd	7
>~rtio	15													-12
>~rtni	8													-8
>~rtun	14													-13
>~rty$	21													-18
>~rub$	-17													18
>~rule	19													-11
>~rum$														9
>~rumb	9													-7
>~runn	12													-11
>~rust	13													-12
>~rves	-15													18
>~rvic	15													-14
>~ryon	10
>~ryth														7
>~said														6
>~sal$	-7													13
>~sale	-11													13
>~same	8
>~sand	-6													9
>~save	7
>~savi	-9													10
>~says	-14													16
>~scor	19													-18
>~sday	16													-9
>~seco														8
>~sect	17													-12
>~sed$														11
>~see$	7
>~seem	9													-8
>~seen														7
>~self	19													-12
>~sell	-14													16
>~send	-23													28
>~sens	15													-12
>~sent	-21													27
>~serv	16													-11
>~set$	12													-8
>~sfer	-15													16
>~shal	17													-14
>~shee	8													-7
>~shes	11
>~shin	-14													26
>~ship	20													-11
>~shop	-24													28
>~shor	18													-14
>~shou														13
>~show	7													-6
>~side	-9													18
>~simp	26													-23
>~sinc	20													-14
>~sine	10
>~sing														9
>~sion	14													-7
>~sis$	8													-7
>~sit$	-11													12
>~site	-12													14
>~six$	9
>~sked	-14													15
>~skin	21													-17
>~slat	14													-11
>~slee	8													-6
>~slip	-7													9
>~smal	18													-15
>~smel	18													-17
>~some	16													-7
>~son$	8
>~soun	9													-7
>~spea	-14													17
>~spec	14													-12
>~spen														8
>~sple	12													-9
>~spok	-12													13
>~squa	-8													12
>~srea	7
>~sreg	-9													14
>~ssed	11													-7
>~sses	7
>~ssin	18													-14
>~ssio	-20													22
>~stai	-10													18
>~stak	17													-14
>~stan	15													-8
>~star	23													-12
>~stat	13													-11
>~stay	-12													16
>~stea	-27													30
>~sted	-31													34
>~sten	-19													20
>~ster	36													-26
>~stic	20													-18
>~stil														8
>~stin	14
>~stit	10													-7
>~stop	9
>~stor	21													-20
>~stra	16													-13
>~stri	8
>~stru	8													-6
>~sts$	30													-29
>~subm	-24													27
>~subs	13													-10
>~suit	14													-12
>~sund	13													-12
>~supp														9
>~swap	-17													19
>~swer	-11													13
>~swor	9
>~sych	-25													28
>~tail	15
>~tain	-15													23
>~take	7
>~taki														6
>~tal$	-17													20
>~talk	-11													16
>~tall	-28													34
>~tand	16													-9
>~tari														8
>~tart	20													-9
>~tati	17													-15
>~tax$	-12													15
>~tayi	-13													14
>~tays														7
>~tchi	-9													11
>~tead	-27													30
>~ted$														18
>~tell	9													-7
>~tend	-24													27
>~ter$	16
>~terd	11													-9
>~tere	8
>~teri	23													-19
>~term	-15													18
>~ters	10													-9
>~tes$	40													-29
>~than	18													-8
>~that	-16													39
>~thda	7
>~thdr	-18													22
>~the$	21													14
>~them	11
>~then	-17													26
>~ther	9													14
>~thes	26													-18
>~thin														11
>~thir	26													-24
>~this	23
>~thor	14													-12
>~thos	-15													25
>~thou	10
>~thre	7
>~thro	-14													22
>~ths$	13													-13
>~tic$														7
>~tica	15													-14
>~tick	14													-13
>~til$														9
>~till														12
>~time	17													-10
>~ting	7													6
>~tion	9													11
>~tire	-23													25
>~titl	8													-6
>~titu	14													-11
>~tity	-7													8
>~tive	-7													18
>~tle$	28													-23
>~tly$	32													-23
>~tnig	8													-8
>~toda	-14													24
>~tomo														9
>~too$	-10													22
>~took	7
>~top$	8
>~trac														8
>~trad	-6													9
>~trai	20													-17
>~tran	-13													15
>~trar	-8													9
>~trea	-15													21
>~trus	13													-12
>~try$	17													-14
>~tsel	22													-20
>~tten	-11													14
>~tter	24													-17
>~ttin	8
>~ttle	17													-15
>~tual	14
>~tues	11													-9
>~tula	8													-7
>~tune	14													-13
>~ture	14													-11
>~turn	-29													36
>~twel	-10													11
>~twic	31													-20
>~two$														6
>~type	-6													13
>~typi	8
>~uall	20													-16
>~ualy	-10													20
>~uant	-7													8
>~uare	-8													12
>~uble	-19													22
>~ubli	22													-20
>~ubmi	-24													27
>~uch$	20													-13
>~uck$	-29													32
>~ucky														11
>~ude$	7
>~ued$	22													-18
>~uesd	11													-9
>~uest	-9													10
>~uff$														8
>~ugh$	10													7
>~ught	10
>~uiet	12													-10
>~uit$	18													-8
>~uite	10													-8
>~uits	15													-13
>~ulat	9													-9
>~uld$	16
>~uldn	-19													21
>~ules	28													-23
>~ull$	-18													21
>~ulli	-21													22
>~ully	20													-18
>~ult$	34													-33
>~umbl	9													-7
>~umn$	-6													8
>~und$														10
>~unda	13													-12
>~unde	15													-11
>~undo														6
>~undr	22													-20
>~une$	27													-25
>~unni	14													-13
>~unse	-11													12
>~unt$	-16													26
>~unta	7
>~unti	7
>~uoru	11													-7
>~uppo														11
>~urch														9
>~ure$														13
>~urfe	9
>~urio	8													-6
>~urn$														10
>~urni	-28													31
>~urs$	37													-34
>~urse	-11													14
>~use$	13
>~usin	8
>~ust$														14
>~usti	7
>~utho	14													-12
>~utio	15													-10
>~utra	-19													21
>~utte	6
>~uty$	20													-17
>~val$	-10													12
>~ved$	-9													12
>~ven$	21													-16
>~veni	9													-6
>~ver$	8
>~very	25													-16
>~ves$	11
>~vice	18													-15
>~ving														8
>~viou														7
>~void	7
>~voke	-22													24
>~volu	21													-21
>~vote	-35													47
>~voti	-16													20
>~vour	-16													18
>~wait	18
>~wal$	-12													13
>~walk	6
>~wall	13													-12
>~want	-8													14
>~wap$	-17													19
>~ward														12
>~ware	-18													20
>~was$														9
>~way$	-7													19
>~ways	14													-10
>~wcom	-9													11
>~week	10
>~welc	9													-8
>~welv	-10													11
>~went	24													-22
>~wer$														7
>~what	17
>~when	33													-28
>~wher														11
>~whic	15													-7
>~whil	14													-8
>~who$	17													-10
>~whoe	18													-15
>~whoo														6
>~why$	10
>~wice	31													-20
>~will	25													-19
>~wing	11													-9
>~wise	13													-12
>~wish	-15													18
>~with	8
>~woke	-18													20
>~won$	22													-18
>~word	19													-12
>~wore	8
>~work	40													-30
>~worl	-8													9
>~wors	-11													13
>~wort	15													-14
>~woul														13
>~wron	-7													22
>~wrot	-14													17
>~xact	-14													15
>~xamp														8
>~xcus	12													-9
>~xed$	8
>~xing	16													-14
>~xpec	16													-13
>~xpla	8													-8
>~ybod	6
>~yeah	-15													17
>~year														9
>~yer$														9
>~yes$	-11													18
>~yest	11													-9
>~ying														6
>~yone	20													-10
>~you$														12
>~your	28													-19
>~ype$	11													-9
>~yped	-18													22
>~ypin	8
>~ypo$	-11													14
>~ysel														8
>~yway	17													-16
>~zero														8
?	46
? <player>	9
? ?	18		12		-15
? _ 'd					10
? _ 'm	10
? _ 's	7
? _ 've	19
? _ a	-11	11				8
? _ can			10
? _ did	12
? _ for	15
? _ have	9
? _ i	-21					7		13
? _ is					7
? _ it	-12		16
? _ like	7
? _ me	13	12									-24
? _ of	9
? _ only	7
? _ so	11											-8
? _ the	-14		14				6
? _ undefined	59	-9	-10
? _ was									7
? _ you	-12					12	7
? _ |	-25	12	11		20			8
? asking	10
? asking for	8
? here	-11	8			7
? i	24	-9
? i 'd					10
? i 'm	10
? i 've	19
? i can			10
? i did	12
? it	11
? mark	-15	15
? mark me	-15	15
? my	-6	9
? no	-17							8	9
? not	29										-24
? purely	22				-9
? right							7
? thanks	-22				14	8	8
? that	-11	9							7
? the							11			10
? there	13				-9
? yes		8
? you	24			-8					-12
? |	59	-9	-10
@addressesOthers1	12
@addressesOthers2	12
@addressesOthers3	12
@defers1	31		-12
@defers2	31		-12
@defers3	31		-12
@disclaims1	27	-17	-9					-8
@disclaims2	27	-17	-9					-8
@disclaims3	27	-17	-9					-8
@hedges1	50	-11	-9					-7	-8			-6
@hedges2	50	-11	-9					-7	-8			-6
@hedges3	50	-11	-9					-7	-8			-6
@opensCondition1	41	-9	-9			-7			-8			-6
@opensCondition2	41	-9	-9			-7			-8			-6
@opensCondition3	41	-9	-9			-7			-8			-6
@reports1	30
@reports2	30
@reports3	30
@tallies1	28										-8
@tallies2	28										-8
@tallies3	28										-8
AGAINST	11		11	-12
FALSE	-16											30
FOR	-33	69	-19	-7		-8
LGTM		14
MY	-8		14
NACK		-13	22
NO	-7	-15	26
OK	-7	9	-6					-7	14
PRESENT	29	-15
RIP									7
TO	16		-12
TRUE												9
UNDECIDABLE	-11											14
UTC													8
YES	8
a	22
a 0	9												8
a <resource>	-14	-10	-8		77	-7	-11			-10	-9		-6
a <resource> ?	13
a <resource> and	-12				27	-7
a <resource> at	9
a <resource> b0					7
a <resource> bot					17
a <resource> but	15				-14
a <resource> cost	7
a <resource> for	6	-9	-8			7
a <resource> from	-10				12	7
a <resource> i	-18				23
a <resource> in					7		-8
a <resource> now	-16				22
a <resource> off	-6				15
a <resource> on	-10				15	7
a <resource> please	-12				19
a <resource> right	11
a <resource> while	-11				16
a <resource> |	-15				50	-14					-6	-11
a _ 's	-17	10	7
a _ 0	-22	19	-12			13							9
a _ <player>		20	-6
a _ <resource>	9			-6	18					-7
a _ ?	31	-7					8	-15
a _ a										-11	14
a _ about	7			-7
a _ after	14	-7
a _ and	23			-8				-10	-11				7
a _ argument	12	-7
a _ as				-6
a _ at	10							-7
a _ b0					7
a _ ball		16		-7
a _ ballot	9	-8		15	-9
a _ be	17												-8
a _ before	7
a _ bot	-27	7			16								12
a _ but	18		-9		-14					15
a _ cake	-9					8				8		8
a _ call	16	-7
a _ can	19				-9
a _ case		-7	16
a _ clause	14								-10
a _ condition	-7		11
a _ cost	6
a _ day	11	-9					-8					9
a _ deal		9
a _ down		-9	10
a _ during	7									-7
a _ envelope	6
a _ for		-14		-7			27
a _ from		-11	25	-8						20	-17
a _ full	-9		20	-7
a _ gift	-7		11
a _ horse	-12								17
a _ i	-18	9			29	-7					-9
a _ if	6						8
a _ in	10		10		6			-8		-12
a _ instead		10
a _ is		-8		7								19
a _ it		12	-12					11	-6
a _ just	22		-6		-8
a _ lawyer	12					-7
a _ life	-17			6							14
a _ light	-13									13
a _ like	9
a _ list	9
a _ long	-17	15	11
a _ man	7	14	-16
a _ nay	12	-9
a _ new	14
a _ no		-13	21
a _ not	11
a _ now	-8		6		20
a _ number	-16		10				15
a _ of	25	-24	-12		8		-7				-10		16
a _ off					13
a _ on	-16	-6	19		7	9	-9			-7		7	-7
a _ one	13		-14	7	-9		7					-12
a _ or	24	-11			-15					7
a _ out										10	-7
a _ page												9
a _ person	15
a _ player	11											-6	6
a _ please	-18				17
a _ pls	-12									14
a _ proposal									-7
a _ right	11
a _ roll							9
a _ rule					-6								20
a _ scarf	9
a _ sheet										6
a _ since					9
a _ so	-7		-14	17								-7
a _ starting	-16									19
a _ that											8		13
a _ the											8
a _ there	-13	17	-8		8
a _ thing				-7					12
a _ think									8		10
a _ this		9			11		-9
a _ three	14						-6
a _ title	19		-11
a _ to					-9		9	-9			12		-7
a _ up	17		-7
a _ version	-10								13
a _ vote	-8			7								7
a _ weeks	-6									11
a _ which					6
a _ while	-16		10		14								9
a _ who	10
a _ with		-6							13
a _ would		-7	14
a _ yes		22	-12
a _ you	-12			7	7		9
a _ |	20		-6	-9
a baby			9
a ballot	21							-10
a beginner		-8	14
a bet	-8					10
a bet 's	-7					9
a better									6
a better title	8
a big	-9	26	-10
a bigger	21
a bill	-16												20
a biscuit	8	-6
a bit	8	-9					-8	-12	6	20
a bit |	-8									17
a blank	-12	-14	-14	32
a blank ballot			-9	17
a blue	13
a break	19				-8
a break from	9
a breather	-7									13
a bribe						11
a brown	-7				12
a brown envelope	6
a clear	-8								6
a comma	13		-16								10
a comma |	13		-16								10
a couple	-10				13
a couple of	-10				12
a d0	-36	-7	-9		-10		65			-7	-7	-14	-7
a d0 and							18
a d0 bot	-8						13
a d0 for	-12						18
a d0 |					-6		19					-7
a day	-7				15
a day |													8
a dead	-8								11
a deal		12				8
a diagram	11
a diagram |	11
a dice							6
a die							19
a die for							8
a die to	10
a difference	-10									14
a dog	-11		8							6
a double	-9							13					9
a draft	15
a draft |	12								-7
a dust										6
a dust sheet										6
a fair	14						10	-14
a false	14
a favour	12	-9
a favour and	12	-9
a feature	13
a few										10
a few <resource>	7
a few weeks	-6									11
a fine												6	7
a fine of													8
a firm	-6	-10		15
a firm no	10
a for	-18	29	-12
a for |	-18	21
a fortnight	-11									23
a fortnight |										17
a free					-8								11
a free <resource>					-8								11
a full		6			6
a game	6
a gift	7
a good	14	-12					18				-11
a hard						6
a hole	-15	14	9		10
a hole in					12
a hot	11
a hundred	9				-7		6
a hundred <resource>	14
a job			9
a kind	11
a laugh		9	-7
a leave	-7									10
a leave of	-7									10
a limit	6
a limit on	6
a long	-19	17	-11						14		7
a long think	-12	8							8		10
a look										9
a look |	-6									9
a lot	46	-14	-17					-6
a lot of	29	-7	-15
a lot to	16							-6
a lot |	9
a lovely	14			-7
a majority		13
a minute	8
a month								-8		19
a month |										15
a nap	12
a nap |	12
a nay	-13	-15	40	-11
a nay |	-7	-10	25	-7
a negative		-12	30
a new	-13	-7		-6						-7			24
a new rule					-6								19
a nice	10			-6			-10				13
a no	-18	-32	63	-19						-8
a no from	-12	-6	23
a no on	8
a no vote	-11		16
a no |	-9	-15	33	-14
a number	-20						11						18
a number for	-9						15
a one	14						-6
a one three	14						-6
a pair	-11				14		9
a pair of	-11				13		9
a person	16
a phone	-12		13
a photo		12	-6
a photo of	11	-7	-6
a pint	8
a place	-13										13
a plague	-7			9
a plague on	-7			9
a player	-24		-9								24	14	-8
a player with											7
a player |	-12	8									16
a point													10
a point |													8
a proper	-12	10					8			-10
a proposal	26								-7				-7
a question	15	-9
a question |	9	-8
a random	-7						15
a random number	-6						15
a rattle	-6						7
a rattle for	-6						7
a real	17
a reason	10
a rest										10
a roll	20						-8
a room				-7					10
a room |	6			-7
a rotten	-11	8
a row							-6		8
a row |									8
a rule			11	-7	-6							-9	12
a rule about		6		-7
a rule that	-20		18										12
a rule |									11
a ruling	11											-10
a sabbatical										11
a sandwich	13
a sandwich |	15
a scam	10
a second	7		8						-7
a separate													7
a shiny	11												-6
a shiny new	11												-6
a shot	-13	14
a show	-12							16
a show of	-10							17
a shrug	-8			13
a shrug |	-8			11
a side	9
a single	21	-8	-16		8
a single <resource>					9
a six	-14						21
a small	-10	14
a spreadsheet	7
a start	19							-7
a straw	13
a straw man	13
a supporter		16	-9
a supporter |		14	-8
a tax on	-8	6
a tea	-11					7						11
a tenner	6					8
a tenner in						9
a thumbs			7
a thumbs up	7
a tie	7
a tip	13
a toast	28												-16
a toast to	16												-7
a toss	6	-7
a train	-9	13
a two	11
a typo	8
a vehicle												6
a verdict	17											-7
a very	10
a vote	31	-12		-13				13	-11
a vote ?	11							-10
a vote against	-9		14
a vote in	9
a vote it	-12							15
a vote |	11	-11		-7				20	-8
a wedding	-7									9
a week					-7							6	20
a week of			7
a wet				-8
a while					-7					19
a while |										12
a whole			6									8
a wig												7
a word	-13			13
a working												10
a yea	-19	33	-16
a year													8
a yes	9	24	-20	-11
a yes and	12	-6
a yes from	25	-18	-8
a yes or	7
a yes |	-9	30	-9	-18
abandon						-8					17
abandoning	-8								16
abandoning this	-8								16
aboard		12	-6
aboard <player>	6
aboard <player> |	9
aboard _ |		13
aboard |	-8	13
abort	-18							-10	27
abort !									8
abort _ |									8
abort abort	-11								17
abort abort |									8
abort |									8
about	24		-9					-7
about <ballot>	-6				10
about _ 0	-7	13
about _ <resource>	12
about _ ?	-14	15
about _ a	13
about _ and	13
about _ case	11											-7
about _ grammar	12							-7
about _ it					10			-7
about _ since		8
about _ spelling					12	-6
about _ |	13	-9	-8	-10	20				-8		8
about a	-9									6	10
about four	10
about it	-9	-8			18				6			8
about it |	-15				19				8			9
about my				13	10	-6			-12
about that	8
about the		12				11
about this	13	8	-11
about to	-8		7		7			-7	10
about what	-10											9
about your	16								-8
about |	10
above			7					8
above .	-12		15
above |	-12		15
absence	-12									24	-7
absent	9			-8						20			-11
absent .	-7									13
absent . |	-7									13
absent _ |	6									12			-10
absent until										8
absent |	-7									13
absolutely	10
absolutely _ <player>	11
absolutely _ |	-18		23
absolutely not |	-18		23
absolutely right	11
abstain		11	-15	13
abstain .	-22			30
abstain . |	-22			30
abstain _ <ballot>				13
abstain _ a	11	10		-15
abstain _ not	7			-7
abstain _ undefined	13			-9
abstain _ |	-25	-9		36
abstain from	21	-10		-6
abstain might	7			-7
abstain might not	7			-7
abstain on		-7		10
abstain on <ballot>				13
abstain |		-6		16
abstained	30			-21
abstained .				6
abstained _ i	13			-12
abstained and	18			-10
abstained because	9	-7		-7
abstained because i	8	-7
abstained on	11
abstaining	9	-13		23		-7			-6	-11
abstaining .	-24			27
abstaining . |	-20			23
abstaining _ <ballot>				8
abstaining _ |		-12		12
abstaining from	33			-23						-10
abstaining i				6
abstaining on	-15			21
abstaining on <ballot>				8
abstaining |	-24			28
abstains	-11		-6	20
abstains _ |	-12		-7	21
abstane	-12			19
abstention	-21	11	-15	35					-6
abstention .	-8			16
abstention . |	-19			26
abstention _ me				15
abstention _ |	-15			24
abstention and	-11			19
abstention for	-7			9
abstention from				7
abstention i		19		-13
abstention is				6
abstention please				8
abstention please |				8
abstention |	-12	-6		25
abstentions	19			-12
abstian	-19	-8		30
abstian |				8
abt		11
accept			8			18				-6
accept 0					-6	17
accept 0 <resource>					-6	17
accept _ 0						7
accept _ <resource>	-7				-6	20
accept _ |		-24	24		6
accept my		11
accept these						7
accept these 0						7
accident			12
accidentally								-7	12
accordingly	-22	12										7
accordingly .	-19	13
accordingly . |	-19	13
accordingly _ |	-19	13
accordingly |	-19	13
account	-10	-7			14						17
account .	-11				12	9
account . |	-11				12	9
account _ |					17
account and	-10										13
account |	-12				15
acquire	-7		7		16
acquire _ <resource>					14
act	7
act .	10
action					9
active	-9									25	-13		7
active _ |										25	-12
actual		-8	8							6
actual _ |		-11	15										8
actually								8			10
actually _ the	13
actually _ this		10	-7
actually _ |	-11										15
actually read	10
actually read the	11
add	-21	11	8		18	-11					-7		12
add _ <resource>	-9				24	-9
add _ name	-14	15
add _ to	-15	9	10										14
add _ |	7		-10						7
add me	-6		11
add me to	-6		11
add my	-22	11	16
add my name	-14	15
add one	-16	14
add this	-6												17
add this to	-6												17
add to	-7				8
add up	25	-17	-12						6
adding	-7	13										-6	12
address	25											-8
adjacent	-10		12
adjacent _ |	-10		12
adjourned	8
admire	7		9
admire the	7		9
admit	15											-8
adopt	-22	31	-15					7	-7
adopt .	-18	24	-12
adopt . |	-13	19	-10
adopt _ |	-15	23	-11					8	-7
adopt |	-18	24	-12
adopted	16	-8			7
advance	-10		13				6
advice	9	9	-9
advises	13
advocate	10
affirmative	-13	27	-14							-6
affirmative .		6										7
affirmative . |		6
affirmative _ |		21	-11
affirmative |		9
afford	23
afford _ <resource>	17				-8
afk										26
afk 0										20
afk _ weeks										11
afraid		-9	12
afraid .	9											-9
afraid . |	10											-6
afraid _ |	9
afraid |	9											-9
after				-10		-9	8	-6					7
after .											15
after . |											10
after _ days													11
after _ i	9		-7							8
after _ speech	7
after _ undefined	23											-9
after _ week	-22		7				11			8
after _ |		-17	11		7				-6				11
after a	-25	17									9
after all	-16	16	-8	6	7
after all |	-11	10	-7	6	7
after dinner	11
after dinner |	11
after midnight	-10												14
after my	28		-8									-14
after reading	-18						12			10
after that	7			-8
after that speech	10		-6
after the	9								10			-7
after thirty													11
after thirty days													11
after two	-15		7						7			7
after work													7
after work |													7
after |	17		-6								13	-9
afternoon	10								6
afternoon .	11
afternoon . |	10
afternoon _ |	10
afternoon |	11
afterwards		10
afterwards .	-9	13
afterwards . |	-10	13
afterwards _ |	-10	13
afterwards |	-9	13
again	12					6				-7	-9
again .			-8	9	-9	9
again . |			-8	10	-8
again ?	9
again ? |	6
again _ my	15		-7
again _ the	18
again _ undefined	18	9	-17
again _ |	-13	-14	23	7
again after	12
again and	21	-11		-8
again i	6		6								-7
again |	9	13	-22	7	-10	8			-6
against	12		25
against "	-6		12
against .	-27	-8	36
against . |	-27	-17	38
against 0	-8		26
against <ballot>		-12	22
against <ballot> |	13		-12
against <player>	6
against ?		-7	11
against ? |	8
against _ 0	-17		26
against _ <player>	-17		21
against _ ?	8
against _ a	8		-10
against _ and	16		-11
against _ back	9
against _ better	-8	16	-7
against _ far	7
against _ for	-16	23
against _ i	7
against _ is	-11	-7	17
against _ it			6
against _ my	7
against _ odds	10		-10
against _ own			-6									7
against _ present	26		-10	-9
against _ the	-16		20
against _ undefined	-19	-12	32
against _ with	-25	-13	33
against _ |	-24	-24	40
against all	6		-10
against all odds	10		-10
against and	17		-15
against and i			7
against if	7
against is	14		-12
against it			-6
against it |	-6	-8	7									6
against me			-6
against my		15	-13
against my better	-8	16	-7
against one	24		-9	-7
against rule	7
against rule 0	7
against so	-7	12
against so far	7
against the	-7											15
against this		-8	14
against to			-7	8
against you	-20		24
against you <player>	-14		17
against |	-32	-16	48
againsts	8
agaisnt	-17		27
agaisnt _ undefined			13
agaisnt |			13
agenda	-12								20				7
agenda .	-11								21
agenda . |	-11								21
agenda _ |	-11								21
agenda |	-11								21
agenst	-15	-7	28
agenst |	-7		13
ages	18				-11
ages _ |	19				-11
ages ago	16				-11
ages ago |	16				-11
agianst	-20	-9	34
agianst _ undefined			14
agianst |			14
agin		-17	15
agin _ |		-17	15
agin it		-17	15
agin it |		-17	15
ago	25		-9		-13			-8
ago .	29		-9		-12			-8
ago . |	29		-9		-12			-8
ago _ |	29		-9		-12			-8
ago |	31		-9		-12			-8
agree	11	20	-17	-6
agree _ 's	9
agree _ the	13	-7
agree it	9
agree it 's	9
agree that	19	-7
agree that the	13	-7
agree with		15	-11
agreed	8
agreed <player>						9
ah	-11	21	-14	-9
ah the	21	-8	-10
ahead		-8		8
ahead and		-7		9
ahead of	-7		9
alarm	19		-9									-7
alas												8
alea	-12						20
alea _ est	-12						20
alea iacta	-12						20
alea iacta est	-12						20
all	9	7
all .	-14	16	-18		7
all . |	-12	19	-18	6		6
all _ <player>				-7	9	7
all _ <resource>	24				-16
all _ ?	15					-12
all _ a		-9	8
all _ against	15		-12
all _ and	-11			7
all _ are	-16								14				9
all _ clauses	-7								12
all _ i	-16				8				10		11
all _ in	18	-8
all _ it	-10		10						11
all _ my	12
all _ of									6
all _ one		-6									12
all _ the		13	-12					-8	-6		13
all _ this				10
all _ undefined			-8						7
all _ way		13	-7
all _ what	-14	15
all _ your								9
all _ |	-9	19	-24			16				-7		-10
all at	-18	6						8			13
all day	-11	8	9
all deadlines													13
all for	19	-16	14					-7
all for a		-9	8
all for it			11
all i	-21	14			9
all my										12	-7		-7
all my <resource>	10
all odds	10		-10
all of									7
all on	-6					13
all right		7				9
all right |	9
all the	13	-13	31	-11	-15						10		-6
all the <resource>	19				-15
all the way		13	-7
all those	10
all waiting										7
all week	-16	12		6
all week |	-9	9
all |	-14	18	-23						6		7
allotment	8	6						-7			7
allow	-31	7										30
allowed			-7									15
allowed to	23		-7									-7
almost	7
almost _ |	11
alone	-9		9
alone .	-11		10
alone |	-11		10
along	8	-10	-7			7			12
along with						8			13
aloud	8
already	8	-9						-9	16
already _ a	9
already _ the	10
already _ this	-10								16
already _ yes	10
already _ |	-7	9	8
already covers	10								-6
already does	-9								13
already does this	-9								13
already have		-7
already voted	17	-6
already voted yes	10
also	25		-17	-6	-8							14
also _ |	-8	9										6
altogether	-13										17
altogether .	-11										14
altogether . |											7
altogether _ |											7
altogether |	-11										14
always	13	-10									10
always _ |	-9										13	8
am		7					-7					-14	-8
am .	-12							16
am . |	-11							16
am _ a					10
am _ allowed	11
am _ for	-11	8										9
am _ sorry	11		8									-13
am _ the	-15		-9							13	13
am _ to	-19	19	14
am _ with		14	-8
am _ |	12	8	-15					13			-6	-9
am agree	7	9	-10
am agree with		14	-8
am i	34	-6	-19		11							-10
am i allowed	11
am not	10										-10
am slow	12
am the	-6		8
am voting	-23	24
am |		-9						15
amend	-21	19											10
amend _ 0	-8												14
amend rule	-8												14
amend rule 0	-8												14
amendment	-9							-7	17				18
amendment .	-12	7							14
amendment . |	-8	8							10
amendment :	6
amendment : in													9
amendment _ in													9
amendment _ |	-9	7							10
amendment |									13
amendments								11	-8
amendments .	11
amendments |	11
among	8		9	-12				-8
among _ ayes	-9	19	-10
among the			16	-12				-7
among the ayes	-9	19	-10
amount	20				-11	12		-11
an	14	-7	-7	16			-7		-6
an _ ?	15			-7
an _ and	-7			15
an _ for				11
an _ from		18	-11
an _ i				7
an _ is	-7								9			7
an _ player											8
an _ to				7
an _ vote	7	-11	13					-7
an _ |	11			8	-10				-8		6
an abstain	15		-8
an abstention	-8	-16	-10	32
an abstention and	-11			19
an abstention for	-6			12
an actual		-11	14							8			8
an answer	9											-7
an apology	8
an aye	-6	22	-8	-7
an aye from		11	-6
an aye |	-9	16
an emoji	-11											13
an empty												16
an ex											7
an extra	13	-6
an hour	-7	17	-9						8
an idea	8
an official				6
and			8
and <player>	-14		-8					9				7
and <player> '		8	-6
and <player> has	-9
and _ "	12
and _ '		8	-6
and _ 'd	-20	6				8			10
and _ 'll		14	-17		-7		17	-13			11	-10
and _ 'm	-17			16				7
and _ 're	9									7
and _ 's	-13	-13	25		-6			-7			8	11
and _ 't					12
and _ 've	37			-7		-9			-10
and _ 0	10	12	-9					-7
and _ <player>			-13		-15	21
and _ ?		8
and _ a		7		11
and _ again	9
and _ against	23		-16
and _ am		8	-14
and _ and	11							8
and _ anyone	-38	13			12		17				9
and _ are	-15			9							11
and _ as	14	-10
and _ at	-8	11
and _ author													7
and _ back	23	-6									-7
and _ ballot			-7	11				-7
and _ be	9
and _ both	6		8
and _ can	6
and _ cat	-12						9				8
and _ did	-7					7						6
and _ do	-15	11			9
and _ don	-12	7	16	-11
and _ even	-7											12
and _ for	10	8	-17		-13	7					11
and _ get													10
and _ gets			16
and _ got	-6		12
and _ has	-20			7		9
and _ have		13	6		-7							-11
and _ haven				7
and _ hope	-12								6
and _ i	11		-21		12	-11				-7	7
and _ in	-16		15										6
and _ is		-12	-12	18
and _ isn	-17		10		8	6
and _ it	-33	11	7	13							-7	7
and _ its			10
and _ just	-11					6					7
and _ know								9
and _ like	-17	11							12
and _ may	12
and _ me	-9	-8		9	11					6	-9
and _ mean													9
and _ might	20	-18
and _ my	-18	-17	18	-8			15				13
and _ nay	-8		16
and _ no	31	-15				-14
and _ not		-6	-20	12		7					13
and _ nothing	-9			15
and _ now	7
and _ of			13					-6
and _ off	22								-9
and _ on	-7		20	-7				16	-6
and _ one	15	-7	7	-7		-7					6
and _ only	-12								16
and _ other	18
and _ out	-8			13
and _ rule	-6											8
and _ so	-12	10										7
and _ still	-12		11
and _ swear	14
and _ that										12	7
and _ the	-23		10		10	-7		28	-6	-9
and _ them	-7				-8		15	7
and _ this	-14		10								7	7
and _ to				-8				16			-9
and _ two	7
and _ up	11								7
and _ vote	-34		29	-9			7
and _ voted	10
and _ was												6
and _ we	-20	15
and _ went	6
and _ what	16							-6
and _ whether	10
and _ will										9
and _ with	-8		18
and _ won			-6								7
and _ yes	13	-11
and _ you					-9					10
and _ your	7											-8
and _ |	7	12				-7	-7				10	-8
and a	42	-16	-6							-7
and after			-7								10
and against	13
and all	-19	16							8
and all |	-12	23	-11	6
and almost	-20	24
and am			7
and asked	11
and back		9
and back again	13
and be	-16			9	14		9
and came	6
and can	7
and come	-15	10				10
and count		-13	8	7
and credit	-13					19
and credit <player>	-13					19
and debit					10
and does	-33	13					16				16
and does anyone	-31	13					17				10
and don	-12				14
and don 't	-12				14
and for		8	13		-10	-7
and go	12	-9	-9								17
and go to	10	-7
and got	28		-8	-10
and got a	18		-9
and half				7
and has					11
and have	20	-9	-8			-7	7					-7
and he	14	-7
and here	8				-7
and hereby	-17	13			9
and i	7
and i 'd	-18	10	-8			6			10
and i 'll	13	6	-17		-12		8	-12			12	-10
and i 'm	-17			16				7
and i 've	34	-10		-7		-6			-10
and i am	-11	11				6
and i are		9
and i can	8		-9
and i do			-7
and i don			17	-12
and i have	19		9		-7							-11
and i hope	-12								6
and i know								9
and i may	20	-10
and i mean													9
and i might	20	-18
and i still	-11		12
and i swear	14
and in	-15	6				9			11
and into	8							9	-9
and is	24	-6
and it	13	-11	11	-8			-6					-12
and it 'll	-10	14
and it 's	20	-18	17						-8		7	-11
and it was	12
and its	-9	14
and keep					14
and keep the					15
and let	-30						12	18
and let 's	-7						7
and let the	-16							16
and look	8		-7
and make		-7	-7	12	-13		13
and make it	-8		-6	12			14
and may	-32	34
and may the	-11	11
and me						11
and my	-39	18	15	9	7	-7	-7				16		-6
and my ballot			-7	11
and nays	-16							31	-12
and never												9
and no	11	-17							-8	13
and no <player>	15	-8
and no |		-6	8
and nobody	17
and noes	-6							19	-8
and noes |								10	-6
and not			-13					-6			11
and now	13	-13			8					-6		-8
and now i	11	-14	-7		14
and on			-7						13
and one	30	-23
and only	-8					6
and please							9
and put		-11	22			7
and put them						8
and see	28	-9	-7					-10
and send	-12								9
and shall			-18	14							12
and she	14
and so												6
and so is				7
and sorry	-18	21
and still			20
and substitute	-6		14
and take			7		7				7
and take my	-10		9		7
and tell						-7	6
and thanks	-14	14	-7								14
and thanks for	-14	14	-7								14
and that	-37	-13	20								10	15
and that 's	-33	-11	21									16
and the	-15	8	-11					-11				26
and the author													7
and the cat	-11						9				8
and the other	18
and then	7
and then i					7			-6	8
and there	-7								6
and there 's									8
and there are								6
and they	13		10			-6						-8
and this	-22		12	6					10		10
and this one			16
and try	-15					11				8
and two	7									9
and vote		-19	24
and voting it		11
and voting yes	13	-11
and we							11
and we 'll	-15				8		14
and while		7			6
and who	14											-7
and will	-11								13
and with	-23	-10		13						11	7	6
and with that	-12	-7								13	8
and woke	7
and woke up	7
and yes	-7										7
and yes i											8
and you			8				-6				-7
and you 're										8
and your		10	-8									12
anniversary	12
annoy							7
annual	11		-6								8
annual leave	8
another		-7	22	-10	16					-9			-6
another <resource>	-7				23
another <resource> for	-13				21
another _ ?	-23		27
another _ for	-8				20
another _ i								9
another _ to		-11	14
another _ |		-7						-7	10			7
another day	14
another player											7
answer	-10	-18	8	13								22
answer .	8
answer . |	9
answer _ <ballot>			8
answer _ no			6
answer _ the	-13	-7	8	-6								23
answer _ undefined			-14	13
answer _ yes												10
answer _ |				13
answer is		-7	7									7
answer is yes												10
answer on	-8		13
answer on <ballot>			8
answer |	11	-7	-16	16
answers	30	-10	-9
answers _ |	20	-8	-7
any		-9			-10	-7				6	9		9
any _ for										8
any _ of	11
any _ you		12
any _ |	-20	-12	8						13	-8	26	-6
any more	-20	12	-8								22	7
any more |	-16										24
any of										8
any rule	-16		11										11
any time	6
anybody	10
anybody in	11
anymore	-19								11		17
anymore _ undefined											-6
anymore |											-6
anyone	18		-12	-7					12
anyone 's	-7								18
anyone _ a	-11				10		10
anyone _ it	14		-7
anyone _ me	7
anyone _ the	8
anyone _ to		15			-10
anyone _ |	8
anyone else									13
anyone have		12
anyone know							13
anyone want											9
anyone wants	-14	15
anyone who		-8	12										9
anyone |	19	-9
anything	16	6							-9
anything .	8	-6
anything . |	11	-6
anything _ a	14
anything _ the	13								-6
anything _ |			12
anything else		-6								7
anything for	9
anything for a	7
anything out	8
anything that	-22	29
anything |	18	-7
anyway			6
anyway .	11	-9	-8		8						7
anyway . |	11		-8		8
anyway _ |	11		-8		8
anyway |	25	-10	-10		7			-9	-7		7
anywhere		6
apart	15
apart from	14
apologies		-11	8
apologies _ the			10
apologies for	8
apologies for the	6
apologies to	-9		7
apologies to the	-10		13
apology	14		-11
apology .						10
apology . |						10
apology _ |						10
apology |						10
apparently		10
appeal												9
appeal .	6										-6
appeal . |	6										-6
appeal _ you	-17											20
appeal _ |	9										-6
appeal if	-17											20
appeal if you	-17											20
appealed	7											-9	7
appear		-8
appear _ have		-8
appear to		-8
appear to have		-8
appears													11
appears to	10
appendix	6
appendix .	6
appendix |	6
applied	-7	12
applies												10
applies .	-17	12										11
applies to	10	-11
applies |	-17	12										11
apply	20
apply to	11
approval	-9	21
approval .			8
approval |			8
approve		13
approve .	-13	20
approve . |	-7	11
approve _ the	10	-7
approve _ |	-7	11
approve of	14	-10
approve of the	10	-7
approve |	-13	20
approved		18	-11
approved .	-14	18
approved . |	-14	18
approved _ |	-14	18
approved |	-17	22	-9
approving		15	-9
april	17					-7
april .	9
april and	10					-7
april |	9
aprove	-8	28	-13	-21
apt					6
archive	18	-6
archive _ |	9
archivist	11
are	20	-7	-10			9	-6
are .	-8	12	11	-7
are . |		12	9	-7
are 0						8
are _ 0	11					-10
are _ <resource>	-18					23
are _ a					8
are _ and	9	-9	-6					10
are _ by													12
are _ exaggerated	8
are _ i	-8	-7							14
are _ in	-9	-10	11				7						9
are _ me	19								-14	9
are _ on	15
are _ out	15
are _ the	17	-6
are _ to	16		-19
are _ your		-7	16
are _ |				-8	-8				8
are for	-17		14			9
are greatly	8
are greatly exaggerated	8
are in		-8						14
are my	-10			10	8
are now	6
are on		-10		11	7
are on the					8
are open	-12							15
are over	-9										13
are the	15						-8
are your	-8					9
are |	-8	12	11	-7
aren	12				-6				-8			6
aren 't	12				-6				-8			6
argue	14											-7
argued		10										6
arguing	11
argument	16		-15								7
argument .											7
argument _ the	7		-12								7
argument _ |	8
argument |											7
arguments	-11										6	19
arguments _ |	9
arithmetic	16	-9
arithmetic .	12	-8
arithmetic |	12	-8
arm	-7	13			6		8			-9
arm .	-6	15
arm |	-6	14					10			-8
arms	12	-8
arms .	15	-8
arms . |	15	-8
arms _ |	15	-8
arms |	15	-8
around _ |										8
arrive		9
arrive ?	7
arrived										19		7
arrived .	8
arrived _ |	15
arrived |	6
arrives	-17		14
as	-20			15						6		9
as <player>	-20	25
as _ 'll								12
as _ 'm										11
as _ <ballot>			14
as _ <player>	-9					21
as _ and									10
as _ as												7
as _ ballot	-9	7	10	-7
as _ can	-13		-7	9	12
as _ favour		15		-7
as _ for	-11	10		8
as _ i				7
as _ is	-9		9					-7				12
as _ my	10
as _ nay			10
as _ no	14	-13	14							-11
as _ now	-8										12
as _ old	9	-7		-7
as _ order	-9				15
as _ player											22		-6
as _ proposal		9	8
as _ rule				7									9
as _ say	-9	17	-9
as _ stands								11
as _ supporter		16	-9
as _ this	-15							15		18	-7
as _ to			10
as _ today	-8									11
as _ until	-7									17
as _ vote		-19	10	11
as _ would							7
as _ yes	15		-7	-7
as _ |		-8		7	-8		-7		-12	8		10	-9
as a	21			-6	-7					-7	9	-7
as a nay			10
as a no	15	-10	21	-21						-7
as a player											22		-6
as a rule													9
as a supporter		16	-9
as a vote	10	-8
as a yes	15		-7	-8
as absent				-7						19
as absent until										8
as absent |										8
as abstaining				18
as an	16	-12	12									-8
as away										11
as charged	-9											13
as dormant										10
as dormant |										9
as drafted	-11	21	-13
as far	-7	-7	10
as far as	-7	-7	10
as for	25	-27
as for |	25	-27
as i	-22		-19	27	9					7		8
as i 'm										11
as i can	-13		-7	9	12
as in		15		-7
as in favour		15		-7
as is	19	-11		-14				6	-7
as is |	12			-6				7	-7
as it	-9		9					16	-10
as it 'll								12
as it is			9					-7
as it stands								11
as judge	-9											12
as many					23
as my	-20	-12	13	8	8					-7		12	11
as my ballot	-9	7	10	-7
as my old	9	-7		-7
as my proposal													9
as my vote		-11	-6	16
as neither	-8		-10	21
as neither for				9
as neither |				11
as neutral	16			-7
as neutral |	16			-15
as not	-7		7							11
as of	-27		-7					13		27	8
as of now	-8										12
as of this	-15							15		18	-7
as of today	-8									11
as on	-11			8						13
as opposed	-14	-7	30
as opposed |	-7		17
as present				12
as promised	-14					19
as promised <player>	-8					16
as such				13
as such |				13
as switzerland		-7		11
as the	-20		19	8					10
as they	-8	16		-6
as they say	-9	18	-9
as to	14												-7
as we	-9					15		7
as well	-32	14			18
as well |	-20	12
as with	12		-8
as you	-21	11	18
ashamed									12
ask	35		-20					9				-8
ask .	8
ask . |	6
ask _ a	-12	14
ask _ after	14		-10
ask _ again	10
ask _ the								11
ask _ |	6
ask for	-18	13						15
ask for a	-13	14
ask me	23	-10	-8
ask me after	10		-7
ask me again	10
ask the	6
ask |	16											-8
asked	21	7	-21						-7
asked _ i	13
asked _ to	32		-27
asked if	11				-7
asked me	14		-7
asked me to	14		-7
asked whether												7
asking	20		-7	-7
asking .											7
asking . |											7
asking _ a	9
asking _ i		7
asking _ |	7										6
asking for	8
asking for a	8
asking |	7										7
asks	19	-13
asleep		-7				8	9
asleep .	-11					11				7
asleep |						11				7
assent	-7	28	-16	-7
assent _ the	-7	15	-9
asset	11	-7
assume	11
assuming		13				-6
at	27												-6
at "	-16	17
at 0	23	-12	-7						9
at 0am	-11								16
at _ 's	-11				15
at _ <resource>	-6												8
at _ and	23							-13
at _ back		11	-11
at _ for	27		-16
at _ garden									6
at _ gate	-9							7			9
at _ i		12	-8
at _ in		9
at _ last	9
at _ moment		9
at _ on	14
at _ price					10
at _ rate	15							-9
at _ time	-12		15
at _ to								11
at _ weekend	14
at _ will	-9								11
at _ year													8
at _ |		-8							6		7
at a	-17			20
at all	7					6
at all |						6
at any			22					-9
at five	17	-7
at four	14
at home						8
at home |						8
at it	-6							17	-9
at it |	-20		9					18	-6
at last			8	-6
at last and	-9	9
at list	-10				14
at list price	-10				14
at midnight	14
at my	-27		6			24
at new													8
at new year													8
at noon	7							6
at once	-16							9			10
at once |	-12										10
at one	17
at present	9
at six	10
at the	23					-8			-8	-7	10		-8
at the back		11	-11
at the garden									6
at the last	9
at the moment		9
at the weekend	14
at this	-7		13							9
at three		11	7					-6
at two	15	-6						-7
at work	6	-8	8
at work so	-7									7
at your	-23		15					8
at |	9
ate			10
atm	6
attachment	13
attachment _ |	8
attachment |	9
attempt					7			-7
attention	27	-9				-10
attention .	13	-7
attention . |	13	-7
attention _ |	17	-8
attention |	13	-7
audit	8									6
august	17										-7
aunt	10
auntie	-7		9			8
auntie _ |	-20		16			9
author	8	-8							9
author .	-17	13
author . |			12
author _ the	18	-20							7
author _ |		-6	7
author i	-10		6						7
author is	10
author |	-18	13
autocorrect	25	-11							-6
available	17	-10	-6									8
available _ the	11
available at	12
available to	15
available to the	10
avoid	9
await							11
award	-9					7				9
away	9		-17	-8						22			-6
away .	-19	16			7				12
away . |	-15	17			9				12	-6
away _ it	7
away _ undefined	-17									25
away _ you	-11		-9				17			8
away _ |	-20	7	-8	-6		-7	-6	9	10	18
away from	31		-9							-9
away please		-10								24
away please |		-10								22
away status	12									-7
away with	9
away |	-27	14	-6						9	21
awe	-6									7
awful	7
awkward	19											-9
awkward |	16											-7
axe	-21	13	-8						23
axing	-11							-6	21
aye	-9	45	-12		-8	-9	-7	-7	-8	-7	-8	-6	-7
aye .	-25	37	-13
aye . i				9
aye . |	-24	41	-13	-7
aye _ 's	17	-13
aye _ 0	-11	24
aye _ <player>	19	-17
aye _ a	11	-9	-8	7
aye _ i	-16	14		8
aye _ nay	11	-8	-11	10
aye _ the	-27	31
aye _ undefined	-9	18	-8
aye _ |	-39	50	-18	-11
aye and			-9	9
aye aye		9	-7
aye from		12	-6
aye it	14	-11
aye my	12
aye nor				11
aye nor nay				11
aye on	-12	22
aye to	-11	16
aye |	-29	41	-18
ayes		22	-24	-7				11	-10
ayes .	-11	22
ayes . |		16
ayes <player>	-9	13	-9
ayes _ it	7
ayes _ noes		-7						18	-7
ayes _ to	12	-9
ayes _ |	-7	25	-16
ayes and	-12							22	-7
ayes and noes	-6							19	-8
ayes |		20	-10
b	27	-17	-10								8
b0	16				7			-7				-6
baby	-15		7		-9		13			23	-9		-7
baby 's										16
baby _ a							7
baby _ arrived	-12									21
baby has	-12									15
baby needs	-9						16
baby needs a							7
baby |	-16	8	7									10
back					-7			-8	10	11			-6
back .	-18		-16		-6				11		25	10
back . |	-7	-9	-6						14		11	8
back <player>	-8						13
back _ 0	-8					12
back _ a	11	-15								9
back _ i	10			6
back _ it	8
back _ june										11
back _ the								-6	9	9	-10
back _ undefined											7
back _ yes	8	-6
back _ |	-17						6		16			7
back after								7		16
back again	13
back for										10
back for a										10
back from	-20	17	-10				8			-6
back from the	-9	11	-9				8
back in	23	-11	-6					-8		12
back in june										11
back in the	12							-7
back it	-32	27	11
back my yes	6
back of	18	-15
back of a	17	-15
back on										10
back the						11
back the 0	-8					12
back this	-12	20							-10
back to	13	-22	6									10
back to the	-8	-7	11
back what	11
back what i	11
back when		-9	11
back when it	7
back with	9
back |	-13		-15		-7				7		24	9
backed		7	-10
backed the	18	-10	-8
backing	-30	51	-17						-6
backing _ |	-15	22
backing it	-23	27
backing this	-6	18	-9
backlog	13	-7
bad	7	-9	12	-14				-6	10				-9
bad _ |	21	-11											-9
badge	-8										20
badge and	-7										18
badger	-10	20	-8
badly			9
bag					19		-6
bag .	-10				10						10
bag |					9						9
baked	-6							10
balance	19		-13		11	-7		-11				7
balance .	11				8			-11
balance . |	8				10			-11
balance _ |	20		-12		9			-11
balance |	12				14			-11
ball	6	10		-8
balloon								-9	15
ballot	-7			13				14	-11
ballot .	-8			12				7	-7
ballot . |	-14	9						12	-6
ballot :		-22	23										6
ballot ?	16			-10
ballot ? |	12			-10
ballot _ a	24		-16	-8
ballot _ in			11
ballot _ it				10				-8
ballot _ me		-7	-7	19
ballot _ my	-11							13		6	10
ballot _ the	6
ballot _ undefined								11
ballot _ |	-20	31	-18	7				13	-9
ballot and	-10	14
ballot box								21	-10
ballot from	-9			19
ballot from me	-9			17
ballot goes			14
ballot is		-9	16	-8
ballot it								8
ballot on	-11		6
ballot says	-24	23	7
ballot |	-9	-12	12	9				13	-8
balloting								11
ballots		-6						29	-9			-9
ballots _ please	-7							13
ballots _ |								12
ballots on		7
ballots out	-21							28
ballots out please	-7							13
ban	-10												21
bandwagon		6
bang	-11											11
bang _ |	-8	6
bangs	-22	17										15
bangs gavel	-13											16
bank	28		-10						-20
bank .					8
bank . |					8
bank _ |	9
bank |					8
bankrupt	-13		17
bar	-12		16
barbecue			-8						15
barbecue _ |			-6						15
barely	-6	19						-8
barkeep					10
barkeep |	-6				12
barn	8								11
barn .	-8								12
barn |	-8								12
basket					15			-6	13
basket _ |	-9				15
bath	18								-7
bath .	11
bath . |	11
bath _ |	11
bath |	11
bc	-14		9	9
be	19	-12			-6								12
be .								7
be _ <resource>	14
be _ ?	8
be _ a	19				-18
be _ about	-8				12
be _ after	24		-7										-10
be _ and		7
be _ at					8				14
be _ by		-6									6
be _ enacted	-15												26
be _ for	22							-12
be _ from										7			12
be _ in	10												7
be _ into	8
be _ nay	-15	-8	26
be _ no	10
be _ on	11
be _ or	18								-13
be _ player	-7									-10	22
be _ rule													9
be _ that	-10					12							12
be _ the	-9						10
be _ to	9	-10	10
be _ |		-7			-7		6	14			10
be a	7	-8	7			-7				-12	16	-7	8
be a no	8
be a player	-7									-10	22
be an	-15	13								18	-11
be back	-18									16	16
be back |	-9										18
be bought						11
be bought |						11
be for	15	-8
be gentle	9								-8				6
be gentle |	6												6
be honest	13
be in	11		-7
be it	-16												25
be it enacted	-15												26
be kind							8
be law	-21	20											7
be me	-17		18						7
be me |	-11	6							8
be my	-8										18
be nice	14								-14
be said						7
be seen	6
be talked	8
be talked into	8
be the	-16	-12	31
be voting	18							-8
be voting for	14							-8
be |								7
beach	10
beans								9
beans are	-10	6						10
bear	16		-11							7	-6
bear _ me	16		-8
bear with	16		-8
bear with me	16		-8
beat	7	-6
beaten	-9	-6							19
beautifully			10
because	-9	7	8	-9	7
because _ 'm	-11	12										6
because _ the	7	-8
because _ was	-9		14
because i	-26		16	-6	12
because i 'm	-11	12										6
because i was	-10		14
because of	7	-8
because of the	7	-8
because the	-16					6			13			8
become	-9				6					12
become a			8
become law					6
becomes	-9					7
bed	22	-7										-8
bed _ |	10	-6
bed and	14											-11
bedtime	10
beekeeping	-10	7		7
beekeeping _ |	-10	7		7
been	10		-12							-6	7		-8
been _ a	-11									9
been _ and	-9					6						7
been _ ever	9
been _ for	8
been _ since	9
been _ the	-9	8						7
been _ to	15
been _ |		10		13
been a		-7			8						13
been an	-11										16
been at						6
been in	-12	10						8
been inactive	10									-6
been on	15
been to	-14	10			8
bees	13	-8	8									-8
bees .	15											-8
bees . |	9											-8
bees _ |	9											-8
bees |	15											-8
before	7			-6	8	-7
before <player>	-30	11			12				15
before _ forget		11	7						-10
before _ go		-8	13
before _ think								7
before _ vote	14							-12
before _ voters	8							7
before _ was			7
before _ |	14	-9
before i		7	11						-7			-8
before i forget		11	7						-10
before i go		-8	13
before i think								7
before it		10	12					-11
before the	9	-13	-15			-9		11		10			8
before the voters	8							7
before this	-14				17
before voting	17	-11
before we	18							-15
before you									10
before |		8
beg									11
beg _ to	-9								12
beg leave	-9								12
beg leave to	-9								12
begin			-8					32	-12
begin .								11
begin . |								11
begin _ ballot	-9							11
begin _ |								11
begin the								19	-7
begin the ballot	-9							11
begin |								17
beginner		-8	14
beginning	-7									8
begins	-20		18					6
begun	13							-9
behalf	-6						15
behalf .	-9						15
behalf . |	-9						15
behalf _ |	-13						18
behalf |	-9						15
behind		19	-11						6
behind <ballot>		14
behind _ barn	-7								11
behind _ |		10
behind the		13
behind the barn	-7								11
being						7		-8					-8
being _ a	11		-6
being _ i	10											-8
being _ only	-16	9		8
being _ the		11	-9
being _ |	15	-10			6
being a	9						7
being called	15		-10
being called a	11		-6
being the	-23	8		8								10
being the only	-16	9		8
believe	10	-11	-9									12
believe i		-7	-7									13
bell		16
bell _ |		7
bench	-13	-10					14			27
bench .	17											-9
bench . |	13
bench :												10
bench _ till										9
bench _ |	13
bench me	-19									31
bench me till										9
bench |	15
benches		7
benefits	-12		16
besides	8								-6
best		-7	11			12		-16
best _ |			11
bestow		9				9
bet	7		-14		-7	29			-7
bet 's	-7					9
bet 's a	-7					9
bet .						11
bet . <player>						8
bet <player>	11
bet _ <player>						8
bet _ a	-8					10
bet |						11
better			-9	17				-7	10
better .	-11		-6	12
better _ i	13							-8	6
better _ than	9
better _ the									8
better _ |		-14		8					6
better judgement	-13	15
better manners	10
better so	-7								11
better so i									7
better than		15
better title	10								-7
better |	-11		-6	12
between	12	7	-11						-9				8
between _ and	7												9
between the	-10	16
beyond									11
beyond repair									12
bidder	10
big		19		-9									-7
big _ no		-8	15
big _ |	-12	17
big fat		-7	14
big red		-10	15
bigger	14
bigger _ |	15
bill		-13	-12										24
bill .	9	-8			7
bill . |	10		-9		7
bill :	-14							7					15
bill _ the	-13								10				11
bill _ |	7		-10		12
bill is	-9								8
bill to	-14							7					10
bill to the	-14							7					10
bill |		-10						9					9
bin	-9	-12	26	-9				-12	17
bin .	-11	-8	23
bin . |	-11	-8	23
bin _ it	11
bin _ |	-12	-14	30						7
bin it	-14	-8	16						17
bin it |	-13	-7	14						10
bin with		-6	8
bin |	-11	-8	23
binding	-10												11
binning	-10							-6	19
bins	8				8								-8
birthday					8								7
birthday <player>	9
birthday <player> |	7	6
birthday _ |	7		8
biscuit	-8	15	-6
biscuits			11
biscuits .	11		-7
biscuits . |	13
biscuits _ |			9
biscuits |	11		-7
bit	7						-7	-7		21	-6
bit .	-6									13
bit . |										8
bit _ business	-10		8							10
bit _ |	11
bit about		-7	9
bit of	-9								11	6
bit of business	-10		8							10
bit |	-7									16
bite					7	-6						7
bitter													10
black		-7	16
black ball		-7	13
blame	16
blank	-13	-29	-29	56							-6
blank _ from			-7	15
blank _ is	11			-10
blank _ |	-16	-20	-13	36
blank ballot	-17	-10	-16	39
blank ballot from	-9			19
blank email	10			-8
blessing		6	12
blessing and			12
blood	7
blood _ |	20		-12
blow	-14	12					8
blowing	-8				14		10
blowing _ the							11
blowing on							12
blowing on the							11
blue								14
board		23
board with		7	-9
boat	-9		-8				9	22	-6
boat _ |	-17						10	9
boat |			-6					17
body	-25	-8	25	10
body .			8
body _ |	-20		14	13
body |			10
bold								9
bones	-14						29
bones _ me							12
bones _ |							8
bones for	-9						18
bones for me							12
bones |							9
bonus			7
book	-11	9						8		-11			12
book _ |			12							-10
booked									14
books	14												10
boots	-8										20
boots .	-9										17
boots |	-9										17
borrowed						11
boss	12	-7			15
boss _ to	-9	-6	18
boss |		10	-9		9
bot		-8	-7	-7			18	11
bot .			-8			-6				7
bot . |			-8			-6				7
bot ?	-11					13
bot ? |	-11					13
bot _ 0d0							13
bot _ <player>						9
bot _ a	-10						13
bot _ d0	-14						17
bot _ i	-15	11	-7					7
bot _ me	8	-7	-11				16
bot _ my	25	-10						-6	6
bot _ the	-8						13	19	-6	-7
bot _ undefined	16	-8			-8		-6	-12	9	11
bot _ |			-7
bot and	-21	15			7			9
bot before	-11	12	-7					7
bot before i	-11	12	-7					7
bot can							9
bot do							6	7
bot has	21		-7
bot i	-16				13		8
bot please	-13	-8	16			7
bot roll	-7						10
bot to							7
bot |	10		-11	-7		-9	-8	-8	11	13			12
both	13			16	-7
both .	15
both . |	15
both _ and	-11	11										9
both _ are	-8			12
both _ have	8
both _ the	21											-8
both _ you	9
both _ |	16			8								-11
both camps				9
both of	15	-7
both of you	9
both parties												7
both sides	20	-10	-8
both sides have	7
both your	-7			9
both |	15
bother	-13		-8	15	10
bottle	-12	19
bought	30				-13
bought _ <resource>	26				-17	-12
bought a	13
bought three	7
bought three <resource>	7
bought |						11
bound	8										9
bounty	-10					14
bowing	-20								8		25
bowing _ of											6
bowing out	-16										25
bowing out of											6
box			-7	20				17	-10
box .			-7	16
box . |			-7	16
box _ me	-11		-6	15
box _ |			-7	16
box for	-14	6	-8	13				6
box for me	-11		-6	15
box |			-7	16
brace					6
brain	28	-9	-10
brake		-7	10							9
branch	11
branch _ |	17	-8
brb	33	-14	-11				-10
bread			6					6
break		10	-7			-6
break _ the										14	-11
break _ |	9
break from										12	-10
break from the										15	-10
break the		7
break |	-8				9					9
breakfast	16							-7
breakfast .	9
breakfast . |	7
breakfast _ |	7
breakfast |	9
breaks		-10	14										6
breaks _ scoring			8
breaks the			8
breaks the scoring			8
breather	-7									13
bribe	-14		20			11
bribe _ |						8
bribe never	-9		11
bribed	10
bribed _ |	10
brief	7	14										-12
briefs	14
briefs _ |	12											-10
bring	-18		10					13	-10				11
bring _ the	-21	23						7
bring _ |	11	-7
bring a	-11		10										10
bring it	-9							15
bringing	-9	-8						18
broke												15
broke _ rule	-14											17
broke _ |	8
broke |	6
broken	11										9	-11
broken _ |	6								-10		14	-11
brother		8
brought		-14	-6	13				7
brown	-7				12
brown envelope	6
btw		11
btw _ undefined		12
btw |		12
budget	8				13
buffet	-8			14
bug			-8			9
bug .	8
bug . |	10
bug bounty	-9					11
bug |	8
building	14
built				7
built a				7
bung	-13					19
bung <player>	-13					19
bung <player> a	-13					18
bung _ a	-13					18
bunging					-7	12
bunging <player>					-7	12
bunging <player> a					-7	12
bunging _ a					-7	12
bunting	9
burden						7
burn	18								-14
burning	-11		9		12
burning _ hole					13
burning a					13
burning a hole					13
burnt	-10			6									6
bury		-7							17
bury it									17
bus	15	10	-10	-11	6		6			-8
bus .	14
bus . |	14
bus _ |	14
bus |	19
business									-7
business .	-7		9			6
business _ the	11								-6	7
business |	-7		9			6
busy					13
busy |	15
but									-8
but <player>	-16			8	10
but _ 'll	8	-8			13
but _ 'm	20		-7	-7		13	-8		-13			-8
but _ 's									6
but _ 've	6		-8					6		9
but _ also	12	-8
but _ can			10
but _ for	-8		8
but _ gets	-7					7
but _ has	6
but _ have			10			-6	12
but _ i	-27	23			10	11
but _ is			6
but _ isn	-6	8
but _ it	7
but _ me										13
but _ not	20		-8									-7
but _ voting	-18	7		20
but _ want	7
but _ |	11					-9						17
but a		7	-9
but dont	15			-10
but he	22	-11	-8
but i	-10		30	-11		7			-13			-7
but i 'll	8	-8			13
but i 'm	20		-7	-7		13	-8		-13			-8
but i 've	6		-8					6		9
but i have			10			-6	12
but i want	7
but im	27		-7		-10							-7
but it	17	-9	-7								7
but it 's											7
but it is	7
but its	20	-7		-6
but legal	-17											21
but legal |	-17											21
but let	19	-9
but let me	13
but meanwhile	-17				11	13
but meanwhile i	-15				9	13
but my			10
but no	-10											13
but no |	-10											9
but not	-8			23						-6
but not for	-9		9
but not voting	-14			21
but one		12
but only	15
but she		7
but that	12					12
but the	-18	14								-6		20
but then	19	-9
but then i	7
but this	-20	12	11
but we	-11				9						6
but you		-9	10
button	8									9
buy	25		-7		26	-16			-7			-9
buy 0	-8				19	-10
buy 0 <resource>	-11				20	-10
buy <resource>	23				-15	-6
buy <resource> now	18				-12
buy _ <resource>	-12				36	-13			-6
buy _ many	7				-6
buy _ now	18				-12
buy _ |	-23				26
buy a	19				-10
buy a <resource>	12
buy one					13
buy one <resource>					13
buy so	7				-6
buy so many	7				-6
buy that	9
buy the	13											-10
buy two	-13				18
buy two <resource>	-13				18
buying	-10				32	-7
buying _ <resource>	-20				29
buying a	-9				15
buying a <resource>	-11				15
buying two	-7				13
buying two <resource>					9
buys	13				-7
by	21			-11				-7	10	-9
by "	7
by 0	12				11
by 0 <resource>	-14				14
by _ "			7
by _ <resource>	-23				18	17							-7
by _ ?	7
by _ a	25		-13			-8
by _ and	-9	12				10
by _ count	17	-13
by _ i		7	7		8				-7
by _ if	12
by _ way	10	-8	-8		8
by _ |	12			-8	-11	-11		9	14	-8	-7		-6
by a						7					12
by accident			12
by friday	-7							12
by friday |	-7							12
by its	-16							-7	26
by me		10
by me if	12
by my	30	-15	-12
by my count	17	-13
by one	23		-9
by one |	16		-6
by that	9											-6
by the	-8	-14	16		7
by the way	10	-8	-8		8
by which			7
by which i			7
bye	9				9	-13	-6			-7	16
bye |	8										12
bying					11	-8
bying 0					11	-7
bying 0 <resource>					11	-7
bying _ <resource>					11	-8
cake	10	-11	-11	-6	-7	8					-6	11
cake .	22	-7
cake . |	20	-9
cake _ the	-19							9				16
cake _ |	20	-9
cake |	22	-7
calendar	8
call			-17		-6			17	-13			15
call .		-6										6
call _ a	21							-18
call _ question	-15							20
call _ the	-7											9
call _ vote								7
call _ |		12						-7
call it				9
call me		-9	-8	7		6
call the	-15							24
call the question	-15							20
call |	-8	-7										15
called			-11	7		10		-8	7
called _ swing	14		-10
called _ |				10				-9	8
called a	12		-6
called the	-6					12
caller	-6											11
calling	-18							14	7			8
calling _ vote								7
calling it	-7											9
calling the	-16							16
calm	22	-8	-8	-10
came	21							-6	-9
came _ me	14
came _ of	9
came _ to		8
came _ |	8
came out	10
came out of	9
came to	16
came to me	14
came up	9
camp		-8	13							8
camp has	11	-7								9
campaign	11
camps				9
can	9					-6		-7
can 't	-23	9					11			11		10
can 't be	-14	13
can 't believe	6
can 't decide	-9						13
can 't face										12
can 't find	-12	21
can 't read		-8								12
can 't rule	17											-11
can 't say	-13	18
can 't see		10
can 't sell		-7										15
can 't so	-10		10
can 't vote	-12								11			8
can .	-7								8
can . |	-7								8
can _ a	-19		10		9				9
can _ be		10
can _ believe	6
can _ change	21	-9	-7
can _ decide	-9						13
can _ do											10
can _ face										12
can _ find	-11	20
can _ get	-10				13		10
can _ give	16				-9
can _ go		-6
can _ have	-15				7		9
can _ in			8
can _ it		16	-13
can _ my	-7										15
can _ read		-8								12
can _ rule	17											-11
can _ say	-13	18
can _ see		9
can _ sell		-7										15
can _ so	-13	-6		9
can _ the	-13	8		9			7	-11
can _ to									12
can _ vote		-14							9			7
can _ you	17	-9
can _ |			-12	-6	18							-11
can a	25												-8
can afford	-12				20
can all	12								-7
can count	-18	27	-12	-6					13
can do	-20	15					9
can get	-17	-9	24
can get in			10
can have	-17	14				6					8
can hear	22	-8
can hear you	7
can i	-10		-8		14		13	7		-7
can i change	17	-7	-6
can i get	-20				15		11
can i have	-14				7		9
can one	20		-6		-8
can only	-11			7			13
can read		-7							10
can read a	-8								10
can see	-14	10	7
can someone	18				-8
can still	12	-11
can u	24			-12		-16				8
can vote	6							10
can we								8
can |	-7								8
canal									8
canal _ |			-7						8
cancel				7				-8	10
cancel _ one									11
cancel _ proposal	-10								15
cancel _ |	16								-12
cancel my	-18		11								9
cancel out	15			7					-13
cancel this	-7								16
cancelled		8	-11	-18					24
candidate	9
cannot	7				-13	13
cannot _ the	7	6			-8
cant	8	7		-8	-21							13
cant _ it	16	-12	7									-9
cap					7
capital	9
capital letters	9
caps	-7	11			-7								10
car		17								-8
car _ 't			7
car _ |	8	9								-8
car park		11								-8
caravan	-6						11
card	-8	10	9	-7								6
card .		14	-7
card _ |												8
card |	9	10	-11
cards			6
care	-11		-14	23							9
carefully								9
carry	13	-13						7
carry on	14	-12									6
cart					14	-9			10
case	7			-7					-10			11
case .		-6	10			10
case . |		-6	10
case _ and	-7											9
case _ i										11		-8
case _ |	11	-8	6									10
case against		7	-12
case closed	-15											23
case closed |	-18											23
case exhausting	14											-9
case exhausting |	14											-9
case i	6				12							-11
case the			-7								8
case |	-8	-7	9			10						8
cash	22		-7					6	-9
cash _ out											12
cash _ the	10								-7
cash me											12
cash me out											12
cashing	-14										21
cashing _ my	-14										21
cashing in	-14										21
cashing in my	-14										21
casserole	7
casserole dish		7
cast	-25	7	13	9				10
cast _ ballot		10	-9
cast _ vote	-16	7	22					-6
cast _ votes	-11							17
cast a	-24		8	17
cast mine	9		-11
cast my		12
cast my ballot		10	-9
cast your	-11							17
cast your votes	-11							17
casting	-17		10	14
casting a	-8			10
casts							13					-6
cat	11		-7						-9
cat .	10							6
cat . |	7							6
cat _ on		8	-8
cat _ |	7							6
cat has	17	-8	-10								6
cat |	10							6
catch					-9	25			-8
catch !						7
catch <player>	-13					17
catch <player> |	-13					17
catch _ 0						7
catch _ the						8
catch _ |						17	-7
catch on						8
catch on the						8
catch up	14						-8
catch |	10
catching	13		10	-11
catching _ on	15	-12	8	-11
catching _ |		9
catching up	10		11	-11
catching up on	15	-12	8	-11
caught	7
cause	-9						13		7
cease	-13									13	8		-7
census	7		7
census _ |	7		7
centre			8
chair	-6									10
chair .							6
chair |							6
chalk	-23	27
chalk _ another	-14	7	10
chalk _ up	-12	23	-9
chalk up	-14	8	10
chalk up another	-14	7	10
chance	-9	-13	25	-7					-6
chance .	14		-7
chance _ |	-16		24
chance |	-8		14
change	-6	-17	8	14	6					7
change .	-16				8	12
change . |	-16				8	12
change _ for	-8	-9	10	10
change _ to	-37		27	17						8	-6
change _ vote	10	-7
change _ |	-7				11	9
change it	13	-16	14	-6
change it |	10
change me	-12		7							10
change me to	-12		7							10
change mine	-21		10	18
change mine to	-21		11	15
change my				8						7
change to	11		-10
change your	8
change your vote	8
change |	-16				8	12
changed	12		7	-10
changed _ mind	-12		15
changed my	16	8	-10	-9
changes		9
changing		13	-10
changing _ vote	7
changing anything	8
changing my vote	7
chaos	14
chaos |	13
character	-11										14	12
charge		-11	-6		26	-7
charge _ account	-7				18
charge _ |					12
charge me	-9				13
charge me |	-9				13
charge my	-7				18	-6
charge my account	-7				18
charged	-8											12
charity						8
chart	12
chat	14	-9	-7					11
chat |	16
cheap	-8
cheap .					6
cheap . |					6
cheap _ |	-8
cheap |					6
cheated	-14											12
check			8			-9	14				-7
check _ |	6					-7
check out	13
check the	13
checked	18	-8	-8
checked |	6
checking	26			-10		8						-15
checkout			7		10	-8
checkout |					15	-8
cheek	8		10			-9
cheeky	-10					7						11
cheers		13
cheers |	-9	7	12
cheese	17	12	-10									-11
chemist		6
chest		7								-7
chew	16							-6
chicken	9											-7
chief			8	8
chief _ |	7
child	13							10				-10
children									6		10
children 's											12
children . |	9
children _ |	7
chip	11	-7				6
chip in	6					6
chips	-10								8		20
chips and											8
chips for	-10										16
chocolate				9
choir			7	8
choose	-16			10			13
choose _ |	-16	6	9
christening						9
christmas	12											-6
christmas .											8
christmas _ |	8										6
christmas |											8
chuck	-18	-7	6		9		18	-6
chuck <player>						6
chuck _ dice	-8						13
chuck the	-8						13
chuck the dice	-8						13
chucking	-15						16						8
church	-6				6
chutney		7	-8						10
citizenship											12
citizenship _ this	-6										12
citizenship of	-6										12
citizenship of this	-6										12
civic					14
civic duty					14
claim			-13									15
claim _ |	-10		-9									23
claim dismissed	17											-12
claim is	-12											17
claims	17											-16
classic	13
clause	18		7	-8					-12
clause .	12								-9
clause . |	12								-9
clause 0	15	-10	12						-6
clause _ is	-15	13	10
clause _ |			6			11
clause four	-7		13
clause is	6
clause three		10	-8
clause two	-18	-7	18			13
clause |	34	-12	-10						-10
clauses	-13								12			7
clear									10
clear .	13
clear . |	11
clear the	-7								10
clear |	13
cleared		9
clearing		10
clearly	-8		11
clerk									7
clever			10			-10
clever _ yes		-8	12
client			7
climbing	-17	24		-9
climbing _ the			11
climbing off			11
climbing off the			11
clock			-8				10
clock _ |							11
clocks	13
clocks _ back	11
clocks go	11
clocks go back	11
close	18	-11	-15		-8			-6	10		14	-7
close .									11
close . |									11
close _ account	-11										25
close _ |	8	-7							11
close my	-15										30
close my account	-11										25
close to	21		-14								-8
close |									11
closed	-11							14				20
closed .	-21							7				20
closed . |	-17											21
closed _ the	8							11
closed _ |	-27											32
closed |	-24							7				25
closer	13
closer than	8
closes	14
closes at	7
closes |	13	-14
closing	-16								24
club	30		-14
club _ |	13
clue				9							-8
cmon	10						8	-7
co									-7				8
coach	-6									9
coat	20							-6	-7
code	-11											15
coffee	13		-6	-16					10
coffin		-10	17
coffin |	-7	-10	17
coincidence	11
coincidence .	6
coincidence . |	6
coincidence _ |	6
coincidence |	6
cold		-18	22	-6								-8
cold _ |		-12	16
cold |					6
colleagues	8
colleagues .	8
colleagues |	8
collect				10				9	-7		-6
collect the				11				10	-7		-6
collecting	-10	17
collection					13
colour	11
colours		9		8
colours to		15
column	-20	6	14	9
column .	-7	15	-13
column . |		15	-13
column _ the	-14			14
column _ |		7
column and	-8		16	-7
column |	-7	15	-13
come	-14	-8	8	-11			11				6
come _ baby							7
come _ i				-9							13
come _ on	-11											13
come _ stragglers	8
come _ |	12
come and		11
come back	-6		10
come back |	8
come down												12
come down on	-11											13
come off									8
come on							21
come on baby							7
come on stragglers	8
come out	15	-12	7
come round	-13					7					9
come to	-19				10						13
comes	35				-9
comes .	6
comes _ it	7
comes _ |	23
comes |	6
comfy				11
comfy and				11
coming	-13	16		7	16					-12	10	-8
coming .	23								-8	-8
coming . |	17								-8
coming _ with	-17				20
coming _ |			-7	11							16
coming back		-8									21
coming back |	-11										21
coming down	-17	9		15
coming home	-16				20
coming home with	-17				20
coming |	24	6							-8	-10
comma	17	-7	-17								9
comma .	-6										11
comma |	15		-16								9
commas								7
commence	-17							32	-7
commence .	-12							22
commence . |	-12							22
commence _ |	-12							22
commence |	-12							22
comment					9					21	-16
comments	25								-13
comments _ |	20								-10
commit	-9		11			9
committee	-8	8							10
common	10												11
company	6	-6	10
complained	-15							11					8
complaint	-13											16
complaints	11	10	-11
complete	10		-8
complete .											7
complete |											7
completely	-11										15
compliments			13
compliments .	-8		15
compliments . |	-8		15
compliments _ |			15
compliments |	-8		15
compost		-7	7					-7	12
compost heap	-8	-6	8					-7	13
compulsory			10
computer	-15		13							9
con		-9	13
con .		-9	13
con . |		-9	13
con _ |		-9	13
con |		-9	13
concerned		-7	14
condition	-13	6	11
conflict				13
conflict _ interest				9
conflict of				13
conflict of interest				9
confused		11	-10	6
congratulations	18
congratulations on	10
cons	17
conscience		7		9					-6
conscience .	9
conscience . |	9
conscience _ |	11
conscience |	9
consent	-8		9	-6							8
consent to	-14		11								8
consider	-25	13	-9	-7					26				16
consider _ dropped	-7								10
consider _ retracted	-10								12
consider _ rubber	-10	18
consider it	-15								22				9
consider it dropped	-7								10
consider it retracted	-10								12
consider my	-12	15
consider this	7
consideration				11	10
consideration _ |	8
considered	24								-15
consolation	-12					12
constitutional									8
consult							13
consulting							8
contain		-9	-9	16
content	-26	19		8
content .	-9		13
content |	-9		13
contest						6
contra	-8	-8	20
contra .	-6	-7	16
contra . |	-6	-7	16
contra _ |	-6	-7	16
contra |	-6	-7	16
contract	25					-7
contract _ |	9
convince	25	-17
convince me	25	-17
convinced	-16	17		8					6
convinced me	-22	18		9					7
convincing				7
cooking	8							9
cool		12
corner	-8	8
corners	-10				12
correct		13	-10									11
correct .	-14											15
correct . |	-14											15
correct _ |	-15	14	-7									14
correct it		10	-9
correct |	-14											15
corrected	16
correction	-14	7	14
correction _ my		18	-14
correction to		18	-14
correction to my		18	-14
cost		8							-8				13
cost _ <resource>	-8												17
cost me	-8	11
costs	-6												18
costs _ <resource>					-10								14
costs _ the	-8											8
costs one													8
costs |	8				10								-9
coughing						9
coughing up						9
could	22		-6	-10					-10		-8
could _ a	11
could _ either	11
could _ have	-6				12
could _ talked	8
could _ the	15			-8
could be	16
could be talked	8
could do	-6	6
could i	-29	15			24
could vote	13		-8
could you						7				9
couldn		10	-8
couldn 't		10	-8
council	13		-6
counsel	11
count	-12	10		8								10
count .	-11	-9		9								8
count . |		-9	6	10
count _ against	-11		21
count _ as		19	-18	6
count _ for	11	-30		20						12
count _ i	-10	11
count _ in		27	-21	-9
count _ that	-8											11
count _ the	10
count _ undefined	12	-9
count _ |	-10	10		6				7
count as	20	-29		-16								22
count it	-8		-13	15
count me	-40	14	14	18						13		-6
count me against	-11		21
count me among	-21		21
count me as			-6	10
count me for	-23	-9		21						13
count me in		24	-21	-9
count that		13	-14
count this	11
count toward	15			-8
count |		-14		9				7				7
counted			-6	-6					7				7
counted _ |								8
counter					10
counting	-18	16						11		11		-9
counting .	-19	21	6
counting . |	-24	21	7
counting _ |	-30	21	6							13
counting |	-12	21										-8
country	14	-12	9								-8
country .			11
country . |			11
country _ |			11
country |			11
counts		-16	17	-9								27
counts .	-12		12									9
counts _ a	-8											10
counts _ |			9
counts as		-10										17
counts as a	-8											10
counts |	-14		11									13
county	-8							10
couple	-10				13
couple _ <resource>	-9				13
couple of	-10				12
couple of <resource>	-9				13
course	-14	12									6
court		-6	-7	-6	15		10					8
court 's	7
court .					7
court . |					7
court _ in	15											-9
court _ that	-8											16
court finds	-20											26
court is	19											-11
court |	12											-7
covered		16	-7
covers	18								-9
coward	10
cowards		-10	-7	16
credit	12				-10	11
credit <player>	-18				-7	27
credit <player> |	-7					13
credit _ it	8
credit _ |						13
credit where	7
cricket												6
crickets	18								-8
cried	13
crisis	7
crisis .	8
crisis |	8
crook			7							6
cross	-24		15								14
cross me	-11										16
crossing		6
crossing the		7
crossword	16
crow	-11	20
cry		13			-11							10
ctrl									9
ctrl _ on	9
ctrl z									9
ctrl z on	9
cube		6					11
cup	-8						28
cup and	-9						24
curfew													14
curfew or	8
current	19
current _ |	9
current rules	7
curry	17		-6
curse	-15		17
curtains	7											-9
custom	7
cut	16								-6
cut _ |	8
cutting	8										9
d0	-46	-14	-12	-8	-19	-9	85	-9	-12	-16	-13	-14	-11
d0 .	-20						36					-7
d0 . |	-20						29
d0 _ let							18
d0 _ me	-8						11
d0 _ the	-9						13
d0 _ undefined							10
d0 _ |	-33	-9			-10	-6	47			-12	-8
d0 and							18
d0 bot	-8						13
d0 for	-12						18
d0 for me	-8						11
d0 please	-9	-6			-7		31			-7
d0 pls							14
d0 |	-14				-9		38					-7
dad	-6		-6	12							-7		9
dad 's		7
damp	-10	14
dance	8	-6		6
danke	-6		14
dare	7											11
dare .	-10											12
dare . |	-10											12
dare _ |												11
dare |	-10											12
dark	7
date	10
day	16			-7			-12		-7	-7
day .						-7	-8
day . |	8					-7	-8
day _ i	-16	17
day _ it	16	-7
day _ the	-11				9						8
day _ undefined													15
day _ |	23					-8	-8
day and	10	-6
day at	-10				9						8
day at the	-10				7						9
day or	10
day to	11
day |	10				-7	-8	-12						15
daylight	-14	13
days	8	-10		-7	-7	-6		12	-13			10	9
days .	-12	-8	12										12
days . |	-12	-8	12										12
days ?	10
days _ 'll	7
days _ it								7
days _ undefined	-11											12	8
days _ |	-8	-8	11										11
days and	8
days i	27								-14
days i 'll	7
days |	-20	-8	11									14	17
dead	19	-15	7	-8	-8			-7	9	6	-16
dead _ |	-7		17
dead against	21		-18
dead body	-16	-8	25
dead body |			10
deadline		-9	11									9
deadline _ passed	-7											8
deadline _ thursday	7
deadline had	-7											8
deadline had passed	-7											8
deadline is	-7	-6	16
deadline is thursday	7
deadlines	-13	8											19
deal	-8	8				6					12
deal _ out	-12										15
deal _ the	-8	10
deal _ |		8
deal me	-12										15
deal me out	-12										15
deal |	12
dear	-28		16		12				7		7
dear <player>	-9					13
dear _ i					-11
dear _ |	-17				7		7				11
dear all	-10	11
debate		-8		11	6			8
debate .	11			9				-10
debate . |	11			9				-11
debate _ |	13			8				-11
debate |	11			9				-10
debit	-16				18	11
debit _ account					7
debit me	-11					14
debit my					8
debit my account					7
decent	12		-8
decide	-7	-16	-10	22			16
decide .	-7	-6		12				7
decide . |	-6	-6		12
decide _ |	-12	-7		11
decide about	-13			14
decide |	-7	-6		12				7
decided		-7	6									9
decided .	-7											9
decided . |	-7											9
decided _ <ballot>	10
decided _ |	-6											9
decided about	10
decided about <ballot>	10
decided |												9
deciding	22	-8	-9
deciding vote	11	-7
decision	-9		-9	7				13	-8			13
decision .												8
decision _ |	-10											17
decision |												8
decisions	7			8
declare	-32		-8	16	-6			13				12
declare myself	-6			15
declare the	-18							10				15
declared	24											-10
decline	-14	-11	14	8
deeply			9			-6
deeply _ |	8		9			-7
defecting	-12		18
defecting _ the	-17		19
defecting to	-17		19
defecting to the	-17		19
defence	11					-6					8
defence .	13					-6
defence . |	13					-6
defence _ |	13					-6
defence |	13					-6
define	31	-11	-15
delay	8	-7
delay .	13	-7
delay . |	16	-7
delay _ |	16	-7
delay |	13	-7
delete	-18	-7			-8				19	10	17
delete _ proposal									10
delete _ |									-9	16	6
delete me	-18									17	7
delete me |	-18									17	7
delete my	-6								10		10
deleted			12
deleted the			13
deliberate	13					-6
deliberating	8
deliberating .	8
deliberating |	8
deliver	-6					8
delivered			-6			11
delivered .										6
delivered . |										6
delivered _ |										6
delivered |		7								6
democracy								12
denied	-14	-9	20									7
denied .	-13	-8	14									8
denied _ |	-7											8
denied |	-13	-8	14									8
dentist		14	-7
departure	14
depends	20			-8
depends _ the	6
deposit						6
deregister	-11										31
deregister .											13
deregister . |											13
deregister _ |	-13										31
deregister me	-14										25
deregister me |	-6										17
deregister |											13
deserved						8
deserves						12
desk	10	8
desk |		8
diagram	11
diagram .	11
diagram |	11
dice		-12	-10		-13		47			-11	-7
dice .	-14						18
dice . |	-14						18
dice _ for							10
dice _ me	17						-8
dice _ rattle	-6						7
dice _ the	7
dice _ |	-14				-8		33			-10
dice a	-6						7
dice a rattle	-6						7
dice and							8
dice for	-10						21
dice for me							11
dice on	14
dice please	-20						28
dice please |							9
dice roll	7
dice with	-7						10
dice |		-6					18
dices	-12						21
dictionaries	11
did	36	-14	-7								-9
did .												9
did <ballot>	18	-9
did <ballot> pass	10
did <player>	33		-10								-11
did <player> withdraw	8
did _ about	-10				11
did _ bot	15		-7
did _ get	12					-7
did _ pass	10
did _ the	7
did _ vote	10
did _ withdraw	8
did _ |	7
did i	8
did it	11
did my	13
did not	-8			8					9			6
did the	33	-6				-11						-9
did the bot	15		-7
did |	-8											9
didn		8	10	-8
didn 't		8	10	-8
didnt	7		-10
die	-18	-10	-11		-11	-6	52			-8	-8
die _ cast	11
die _ me	-8						16
die _ |	-12						18
die for							15
die for me	-8						16
die is	15
die is cast	11
die to							10
die |	-13						20
died									13
difference										13
difference _ |	-7									14
different	16
different _ |	16
dig	12
digest		8
dinner	16		-6
dinner .	13
dinner . |	13
dinner _ |	13
dinner |	13
direction						7
disagree	7
discussion	14		-9					12	-10
dismiss											9
dismissed	-7											18
dismissed .	-7											11
dismissed _ |	-10											14
dismissed as	13											-8
dismissed |	-7											11
dissent	-16		29	-15
dissent .	-12	-6	18	-6
dissent . |	-12		16
dissent _ |	-12		16
dissent on		-9	15	-8
dissent |	-12	-6	18	-6
dithering .	8
dithering . |	8
dithering _ |	8
dithering |	8
dividend													8
division	-10							23	-6
division _ |	-6							10
division bell								12
division |	-10							16
do	28			-9					-10	-7
do .	-29	8			20				11
do . |	-22				22
do _ a	-11		13
do _ always	7
do _ count	7
do _ get	13
do _ lose	8
do _ my	9
do _ on	8
do _ start	11							-10
do _ still	11		-6
do _ the	13
do _ |	10				8		-11						-8
do anything	10
do i	20	9						-9				-6
do i get	13
do i lose	8
do i start	11							-10
do it		6			-7	8
do it |		8	-10
do love		-8	12
do me		10
do me a	12	-9
do not		-19	20
do that	-13											16
do the	-12	9					13		-6
do they	14
do u	21
do we			10				-11
do with									-8
do you	13								-8
do your	-14						11	10
do |	-25	8			17				11
dock	-10					17
dock _ 0	-9					14
dock me	-10					17
dock me 0	-9					14
docket	-11								12		-7		23
docket .									10
docket . |	6
docket _ |													7
docket |									10		-7		9
doctor					7					10
doctor says										11
does	31	-11		-9						-7
does .	-12		8		12
does . |			9		8
does _ <resource>	6				-6
does _ bot	16						-15
does _ close	7
does _ count	14			-13
does _ have	-8	12
does _ know	-17						17
does _ want											10
does _ |	-10		8		7
does a	19
does a <resource>	8
does anyone	-24	11					15				8
does anyone have	-9	12
does anyone want	-6										10
does it	23		-8
does not	-30		15								7	18
does one	7
does that	11
does the	18						-6					-7
does the bot	16						-15
does this									11
does voting	7
does |	-12		8		12
doesn	9	-8			8						7	8
doesn 't	9	-8			8						7	8
doesn 't count	-10											12
doesn 't do											8
doesn _ count	-10											12
doesn _ do											8
doesnt	7			-9
dog			9	7				-7	-7		-6	8
dog 's	-7
dog _ the	9
dog _ this			-8	8
dog _ |	7											7
dog in			-10	11
dog in this			-8	8
doing	-23	14	14						8	-8
doing .	-14	16
doing _ |								6
doing a	10								11
doing the	-16		14	9
doing |	-14	16
don	19					-7	-7	-9		6	-8
don 't	19					-7	-7	-9		6	-8
don 't buy	17				-6
don 't count				-8						16
don 't get			10
don 't hold			-6
don 't judge	9
don 't let	6				10	-7
don 't mind				11
don 't spend	-12				-6	21
don 't start	17							-10
don 't want	-11		13	7	7
don 't you	10
don _ buy	17				-6
don _ count				-8						16
don _ get			10
don _ hold			-6
don _ judge	9
don _ let	6				10	-7
don _ mind				11
don _ spend	-12				-6	21
don _ start	17							-10
don _ want	-11		13	7	7
don _ you	10
donate						12
donate 0						9
donate 0 <resource>						9
donate _ <resource>						9
donating	-8					13
donating _ <resource>	-8					13
done	-26	-8		-7				22	-8		31
done .		-17	12								-10	7
done . |	-15	-10	8	8								9
done _ it	-10			7				14
done _ this	-13										18
done _ |	-12	-12	6									8
done i	-12							7		9
done it	11
done my					7
done playing	-20										24
done with	-18			9							21
done with this	-13										18
done |	6	-18	11									7
dont	13	-14	6	6			-7	-6
dont _ it	-8			6		7
dont _ me	20			-19
dont _ to	9		-6		12						-6
dont _ |		-10	-12	13								11
dont count				-9						9		7
dont count me				-7						9
dont have			11
dont spend						8
dont want	-17			12	11				13		-9
dont want to					12
door			15
door .	12	9						-10
door . |	9	10						-10
door _ |	9	10						-10
door |	12	9						-10
dormant										20
dormant .										13
dormant . |										8
dormant _ |										8
dormant |										23
double	16	-16	-14		8			10					7
double _ |								13
doubt	10	12
doubts	7
down			25	-6			-7	-6			-7
down .	-21	-13	26						12
down . |	-7	-26	20						14
down ?	21
down _ <ballot>	16	-19
down _ a	6	6	-11							7
down _ favour		10
down _ i	-10	-7	9						11
down _ it	-16	18
down _ me	10	-7
down _ neither			-8	16
down _ opposed	-10		21
down _ the	-19	15	6									7
down _ undefined	12	-16	14
down _ |	14	-19	15				-7	-8	8	-8
down as	8	7	-7	7
down as a		14
down as neither			-8	16
down as opposed	-10		21
down for	24		-25	-11	17					-12
down from		-6	7
down in	14		-12
down in favour		10
down on		-6										11
down on <ballot>	16	-19
down on the	-20	10		10								7
down the	11	7	-12
down to	-19	9								13
down with										9
down with the		9
down yet	16			-13
down yet |	16			-13
down |	-13	-22	30						11
downgrade	-10			15
downvoted	-20		28
downvoted |	-20		28
dozen					10
dozen <resource>					11
dozen <resource> |					-9	9
dozen _ |					-9	9
draft			-10	-7	6				15		-6	-7
draft 's									-8
draft 's final	-12							15
draft .	6	-7				6			13
draft . |						7			13
draft _ final	-12							15
draft _ the	-9	7	-7						9
draft _ undefined	-9				9				8
draft _ |						7			12
draft for								10
draft i					13				-6
draft is	-7
draft something									8
draft |		-7							17
drafted		17	-15
drafted .	-12	23	-12
drafted . |	-12	23	-12
drafted _ |	-19	22	-12						9
drafted |	-12	23	-12
drafting	8	14	-8			6		-9	-7
drafting .				11
drafting . |				11
drafting _ |		-7		10		7
drafting |	-10	15	-13	9
drafts	-7							9			8
dragon			7
dragon _ |	-15		21
drama				8
drama |	-7			13
draw	7
drawbridge			8
drawing	10	-7	11					-11				-9
drawing board		-7	11
drawn	15											-7
dreadful	-9												7
dream	27				-23
drink												6
drinks	19										-6
driving	8			-6		13
driving _ |	-15		13
driving |	-21		14			13
drizzle						11
drop		17			-11					-10	8		8
drop _ |											11
dropped									11
dropped .									10
dropped . |									10
dropped _ |									10
dropped |									10
dropping	-12	-7			-7			-6	21		16		8
dropping _ |	-8								8				9
dropping the									8
dry	10
dry _ |	10
duck	-9	12
ducks								6
due	16	-7	8			-8				16		-8
duly	-6	8
during	13									-10			10
during the	15									-9
dust										6
dust sheet										6
duty					14
e						6
each		-11	-10		-8								32
each _ |					-6								7
each monday	11												-7
each monday |	11												-7
each other			-10									7
each other |											7
each player	10
each |													14
earlier		20	7									-6	-7
earlier _ undefined	15	-9
earlier _ was		8
earlier no		18	-13										-7
earlier |	15	-9
early	18	-9						-9
early _ |			9
early and	13
early |	-7					7				6
earned	-14				6	13
earns	-7												18
easter			-8							11	7
easter .			-8								14
easter |			-8								14
easy	9	-7	-6			12			-8			6
eat									10			9
eat my									10
eaten	-9		12
eating	11											-8
eats			9
economy		15			-7
edit	6
edits	-10							17
effect	-19										6	16	9
effective	-18				9				8		14
effective _ |	-13				9				9
effective now	-14				12				9
effective now |	-12				12				9
eggs			9								9
eight	9					11				-6
eight <resource>	-8					15
either	13		-14	10
either _ |	17		-11
either way			-10	16
either way |			-10	9
election	-19	-7				7				10
election _ |											8
election |											8
elections									8
electorate								19	-7
electorate .								11	-7
electorate . |								11	-7
electorate _ |								11	-7
electorate |								11	-7
eleven	12	-7			-11	17			11			-6
eleven <resource>	-7				-8	20
eleven _ in	-13								15
eleven _ of	10
eleven _ |	21				-7
else	-10	-11		7	6				12	7	9
else .	-11			9					7		7
else . |	-11			9					8		7
else _ the		-6
else _ |	-13			9					7		7
else |	-9			8					7		7
em	-7				9	-7	15
em _ undefined					10		9
em fly							9
em |					10		9
email	12			-8
email .											7
email is												11
emails	6	-14									11
emails .			11
emails . |			11
emails _ |			10
emails |	-6		10								10
embarrassed					8				9
emigrate	-7										11
emoji	-11											14
emperor	-7	-9	18
empty			-8		-7							18
empty _ |			-7
enact		11	-8
enact _ |		11	-8
enacted	-12	10											22
enacted that	-11												21
enacted that no													7
enclosed	-24		14			18
enclosed .	-8	14
enclosed . |	-8	14
enclosed _ |	-9	14
enclosed |	-8	14
end	10	-17							11
end .	9								7			-11
end . |	11								7			-11
end _ abstaining	10			-10
end _ the	-16		8						10
end _ |	11								7			-11
end of	-14								10			8
end of the	-8								11
end up	19	-9	10	-12
end up abstaining	10			-10
end |	11								6			-11
ended	10
ends	9
ends .	11		-9
ends . |	11		-9
ends _ |	11		-9
ends |	15		-10
energy									9
english						12
english _ |	18										-8
enjoy	16	-11									7
enjoy the											9
enormous	7	6	-9					6
enormous .	10	-6						7
enormous _ |	10
enormous |	10	-6						7
enough	-14	-10	7			-6		24
enough .		-8	-13	6				10	7		8
enough . |	10		-11	7				-8	9
enough _ the		10
enough _ |	-15	-10	17						7
enough for	18		-11
enough to							12	-9
enough |		-8	-13					10	7		12
enter	-19	22		20		-8				-7	-9
enter _ as				20							-6		6
enter me	-21	28	-13	9
enter me as				18
enter my		-11	14
entering	-10									16
entire								-6	15
entirely	-12					18					13
envelope						8
equal	-8		10
especially	10								-7
essay									11
essay |	-8								11
est	-12						20
etc					8
etc .					8
etc |					8
even	16				-8		-11				8
even _ i		7									-6
even _ this	-17										19
even _ with	8
even _ |												9
even a		7	-8
evening	-9		7					6
evening .		8	-10
evening . |		9	-10
evening _ |		9	-10
evening |		8	-10
evenings	19
evenings _ |	14
events									17
eventually	9
ever			-9							-7	12		-7
ever .											9
ever _ <player>						8
ever _ a	15								-8
ever _ it	-12								14
ever _ |		-9		-6	9			7			7
ever be |								8
ever proposed it	-12								14
ever since	10
ever since |	14
ever |											9
every	12		-6		-10					-8			14
every <resource>	9				-11								8
every <resource> in	11				-9
every _ in	11				-9
every _ player	-12		9										8
every _ so	-8
every _ |													11
every friday													9
every new													6
every one											10
every player	11
every time	11
every week									8
everybody					7			16
everybody .	-8	8	-8				9	9
everybody . |		9	-8					9
everybody _ |		8	-9					11
everybody |	-9	8	-8				9	12
everyone	11			-6	-15			7	-6				6
everyone .	-10		-7					7	-6		15
everyone . |	-9	8	-7					8			10
everyone _ <resource>													8
everyone _ the	-7	7
everyone _ |		7	-7					7	-6		9
everyone to	12				-15		9
everyone who	17	-12	-6
everyone |	-14		-7					10	-6		18
everything	10	11				-8
everything .				6
everything . |										6
everything _ |	-10	9
everything |		-10		6
evidence	19											-8
ex											7
ex _ |											7
exact	7
exactly			6			11			-8
exactly _ it	14
exaggerated	8
exaggerated .	8
exaggerated . |	8
exaggerated _ |	8
exaggerated |	8
exam										11			6
example	13
exams	-7	-9	14							7
exams .										7
exams _ undefined	-13	-9	16							9
exams |	-14	-9	15							13
exceed													8
except											11
exchange	12
excuse		-8	14
exempt	14								-8
exercise									6		7
exercise my	-8								7		7
exhausting	16											-10
exhausting .	11											-9
exhausting |	16											-10
exhibit	13											-8
exit			-9							-8	23
exit .	7		-7							-7	8
exit _ by	-7										14
exit pursued	-7										14
exit pursued by	-7										14
exit |	7		-7							-7	8
expect	9		8			8
expect _ to	13
expect _ |	-29		21			14
expect a	15		-11
expect my	8
expected	7
expense	-7		-6		13	11					-7
expense .					9
expense |					9
experience	11									-6
experience |	11									-6
explain	6	-9	24		-6	-7
explain this	9
explained		19	-9
explained _ game	7
explained this	7
explained this game	7
explaining		-8	-7		6	8
explains	13		-7
exploit	6
extra		-7											9
extra _ |					7								9
eye	-12	28	-24	-6				-8			7
eyes			13
eyes .	-12		17
eyes |	-17		16	10
face				-7				13		9
face .	15		-7
face . |	15		-7
face _ |	15		-7
face the			-7					16
face |	12		-7
faces		14
fact	13
fail	-15		6										14
fail _ |	-9	13
fail |	-12	12											10
failed					8
failed .		10
failed _ |	6
failed |		10
fails	-9	-10	14	10							-7	6
fails .												9
fails |	-7			13								8
fair	25		-11				6	-14
fair .		8
fair _ |	8						10	-14
fair |		8
fall	11
falls	-14											23
false		-9										20
false .	-33		18	-14								32
false . |	-10		20	-14
false _ <player>	11											-9
false _ i	14											-9
false _ rule	-11											12
false _ |		-7		10
false and	8
false |	-36		18	-14								35
family						8					8
family .									11
family . |									11
family _ |						10			10
family |		9							10
far	16	-14	18			-9			-11
far .	15
far . |	15
far _ i	8		-9	8
far _ |	11
far as	-7	-7	10
far too	-18		18	9
far |	30		-9			-6
farewell	-9										14
farm	-13		11						14
faster		10
faster than	-6	13
fat	-18	8	30									-12
fat no		-15	24
fate							21
favor	8	7		-6	6	-7
favor .	-13	7	7		8
favor . |	-10	13			8
favor _ |	-7	11			8
favor |	13	-11	6		7	-6
favour		25		-14							-6
favour .	-19	24	11	-8
favour . |	-10	27		-8
favour _ <ballot>	-7	16
favour _ <player>	-27					10			11			15
favour _ the		8											6
favour _ undefined		11
favour _ |	-16	33		-13
favour of			-9						8			12
favour of <ballot>	-7	16
favour of <player>	-25	-12				11			11			16
favour of the													7
favour |	-13	24		-8
favourite	14		-12
favuor	-12	17
feature	14
feature _ |	14
february	13										-7
february .	13										-7
february |	13										-7
fee		-6	-8			14	8		-8
fee .	-9					7
fee of						6
fee of 0						6
fee |						15
feed	-14		11						11
feedback	20								-8
feeding						7			6
feel	17	-10				10		-6				-8
feel guilty	11	-7
feeling		23	-14						-9			-14
feeling .	-19	23	-12
feeling _ |	-22	22	-12				7
feeling |	-19	23	-12
feelings											17
feelings _ |	-7										15
feelings |	-13										15
feels		-6
fees	8	10							-10
feet	-13	6	18
feet _ |		-6	10
felt	16
fence	-14	10	-10	27
fence .	16	-10	-7
fence _ comfy				11
fence _ the	-10	-7	7	12
fence and				14
fence is				11
fence is comfy				11
fence |	14	-6	-8
ferret	-8		10										6
ferry	14						-7
ferry _ |		8
ferry rule		7	-7
fetch		-7	9			8
few	11		-7							18	-7
few <resource>	7
few weeks	-6									11
fifteen						9
fifteen <resource>						9
fifty	8	-12				8							9
fifty <resource>	-9					9
fifty _ |													10
fight	18	-13	-14	10					7
fight _ me				10
fight _ |	23	-9
figures			8
file	-16	-10	17										7
filed	13							-9					10
filing	-8												13
filter	12
final	-8	-10	-18	18				14	-7		11
final .	-14							7				9
final . |	-10											10
final _ |	-11		-14	21								8
final answer	-11		-13	23
final answer |	-7		-13	20
final |	-13							7				11
finally		14	-8	-9	12		-7		-7		-8		-7
finally _ |	10
find	-10	15		-6							6	16
find _ <player>	-12											15
find _ a											11	-7
find _ case	14											-9
find _ in			7
find _ the	-15											17
find _ thread	-14	20
find _ who								6
find a	7
find for	-23											27
find for <player>	-12											15
find for the	-15											17
find out	9
find out who								6
find the	-20	24										11
find this	14											-9
find this case	14											-9
finding							7
finds	-11											25
finds _ the	-10											13
finds a	8
fine		6		-7	-10							14
fine .	-13		9
fine <player>	-13	19
fine _ me	11
fine _ this	8	-9					6
fine _ you	-14	19
fine _ |						9
fine by	12
fine by me	12
fine for	23	-14				-6
fine is	-11	-8	13									9
fine of													8
fine was	-6											11
fine |	-13		9
fined		-11										16
fines		17	-7							-9			8
fines .	-13	16
fines _ |	-9	14
fines |	-12	25								-8
finest	-17			11	12		10					-7
finger		7
fingers	23	-10
fingers _ |	22	-9
finish	-12											20
finished			-8								16
finished _ |											10
finished the						8
fire		-11	16					13	-9
fire .	9	-7
fire . |	13
fire _ |	13
fire |		-7	11
firm	-8	-10		15							7
firm no	10
firmly	-9	9
first	21
first .	10	-8	-6				6
first . |	24	-8
first _ ?	7
first _ at	9							-7
first _ i	14	-8
first _ in	12
first _ is	-8								13
first _ it		6
first _ of	-6
first _ on	10								-7
first _ undefined	9
first _ |	19	-10							-6
first draft	9	-6
first ever								9
first i	-9						7
first month													6
first time	6	10
first |	15	-9	-8
fish		-9	22
fishing	-15			19						14
fishing _ on										11
fishing sign										11
fishing sign on										11
fit	8
five	9	-11	-12		11	23	-7	-8		-8	-7
five .	17	-10
five . |	17	-10
five <resource>	-14				12	26
five <resource> and	-7					14
five <resource> to	-14				12
five <resource> |	-13				10	8
five ?	-7
five _ and		8				12
five _ i									12
five _ to	-14				12
five _ |	8	-15			8								8
five for	17
five in	9
five |	8	-10				9
fix			13					-9	10
fix _ |	-8								14
fix it		-10	11
fixed								17
fixed .	12
fixed so	-10							12
fixed the	-8							8
fixed |	12
fixes	-10	10						8
fixing			-7			12
fixing the	11		-7
flag	-17	-11		7					11	24
flag _ as	-7									16
flag me	-12									25
flag me as	-7									16
flapjack	15		-9
flase	-23											30
flase |	-6											14
flat	11		-8
flatmate									9
flattery	8
flip	-7	14
flip _ to	-13	11	11
flip me	-20	18	10
flip me to	-18	15	11
flip my										10
flipped	14		-10
flipped to	9		-8
flood	-15		11		7
floor		8	-7					15	-16
floor .	11
floor . |	10
floor _ open	17							-15
floor _ undefined	-10	8
floor _ |	13
floor with								18	-11
floor |								9
flour	12						-7
flowers	-16				6			-6	19
flowers _ |	-16				6			-6	19
flu	-17	7			7					15
fly	-16						20	9	-7
fly !	-6							9
fly _ |	-9						18
fly my								12
fly |	-15						19	7
fold									14
fold .	10
fold |	10
folder	13	-8
folder .	7
folder _ |	10
folder |	7
folks											10
folks .								10
folks . |	-8							11
folks _ |	-8							11
folks |								8			11
follow		13		6								-15
follow .	15		7									-16
follow . |	15		7									-16
follow _ |	15		7									-16
follow |	15		7									-16
following	-8	-7										11	19
following _ |	-10											9	19
following rule	-6												8
following rule |	-6												8
fond	19								-13
fond of	19								-13
font		-13	17
footnote .	-14	14	6
footnote |	-14	14	6
footnotes	16	-7
footnotes .	12
footnotes . |	11
footnotes _ |	12
footnotes |	12
for	9	11
for "	-23	-29	42
for .	-52	78	-24	-10
for . sorry	-14	19
for . |	-39	64	-27	-7
for 0	-12	28	-20	25		-13				-16			-7
for 0 <resource>	15	-6				-7
for 0 against	17		-9
for <ballot>	16	31	-30		-7			-7	-8
for <ballot> and	-16	21
for <ballot> back	8
for <ballot> |	7	18	-20
for <player>		-7	-15		-24	29						17
for <player> to	20				-10	-7
for <player> |	-13				-9	17						14
for <resource>					10
for <resource> |	10
for _ 's	14	-12	-7	6
for _ 0	-7	26	-13	7		-9	-8	9		-9
for _ <player>	-20					18
for _ <resource>	35	-9			18	-28				-12			-9
for _ ?								10		8
for _ a	6
for _ against	32	-7	-32	14
for _ amendment	7		-7
for _ and	-19	11			11		9				-9
for _ as			7		8
for _ back	11
for _ ballot	16							-8
for _ before		-9	10
for _ bit	-18						-7			28
for _ blank	-8			13
for _ bot	-16	19
for _ but			-7	7								8
for _ coffin	-7	-10	17
for _ collection	-8				14
for _ days	-6	-8	13					6
for _ delay		-7
for _ docket	-14												16
for _ don	-14									22	-15
for _ drafting				11
for _ else	8
for _ fine	-13					7	13
for _ first	12
for _ fortnight	-18									23
for _ friend	11
for _ hour	6	6
for _ hours					10					-6
for _ i	-24	-14	35		-7		6	-9
for _ in	9	-7
for _ is	14		-8
for _ it	-12		10	-7		15
for _ last											7
for _ lighthouse	-7	13	-8
for _ like	8
for _ long	7
for _ love	-24	10									13
for _ me	9	-10				9
for _ minutes	20					-6
for _ moment	16	-8
for _ month	-14									28
for _ my	-14				-9	23		14	-9
for _ new	15	-12			8
for _ next	-14									17	-6
for _ no	-21	-18	30	-6		10
for _ noise									14
for _ now	15		-13						9
for _ of	-11								13
for _ on		24	-17
for _ one		15										-9
for _ only	9							-7
for _ or								15
for _ own				12			12	-6				-6
for _ please	-17	-7	6	11	7		7
for _ pls							11			-8
for _ present	-11			18
for _ proposal		12	-13					7
for _ pun						7
for _ purposes												9
for _ reasons	-19		11									13
for _ record	13	-18	11
for _ sake			7
for _ show								8
for _ side				10
for _ silence		7
for _ so	11	6		-7					10			-14
for _ sorry	-14	19
for _ thanks	-8										16
for _ the	-11		11		-10	13					11
for _ this	19		-13						-7
for _ thoughts	12					-8
for _ three	10
for _ time	29	-19	-12
for _ to	11				-10	-8							11
for _ trouble	-8					14
for _ turn	15									-7			6
for _ two	18	-6
for _ undefined		32	-25	-24
for _ until	7
for _ vote	8	-10						8
for _ we	-6	13
for _ week	9
for _ weeks	-13									20
for _ while	-8				-7					23
for _ who	-8		14			6
for _ whole		-6							13
for _ with			-7			7
for _ would	-25	15			8		11
for _ yes	-16	-7	18
for _ |	15	25	-25	-8	-8			-11		-7	6
for a	14		-6		-7	-14				31	-10
for a <resource>	25					-16
for a bit	-19						-7			28
for a fortnight	-16									24
for a month										15
for a show								8
for a while	-8				-7					23
for all	-19	-12	30								9
for all the	-19	-13	30								8
for an hour	6	6
for and	22	-8
for and against	12
for another	-6											13
for anyone			15
for anyone who	-7		15
for asking											7
for asking |											8
for at	10
for being			9						9
for but	-13	-6	18
for each						7
for explaining		-7			7	9
for five					9
for fixing	-6	12	-7			12
for good	-40	-11		12					8	-10	47
for good thanks	-8										16
for good |	-16										20
for having	17
for it		38	-7	-12				-13	-7			-7
for it but	11
for it now	16		-13
for it |	-12	29	-8	-6	7							-6
for its	-9	-9					12	13
for keeps	-28										35
for me	-21	-29	9	-6	28		41	-6		-29			-8
for me and	-9				7		11
for me i	-11						8				6
for me please					9		8
for me pls							11			-8
for me would	-11					9
for me |	18	-23		-11	13	-9	22			-17	-14	9
for my	31	-31						7	-12		-10
for my own				12
for my turn	15									-7			6
for no		-10	11			7
for nor	-7		-9	19
for nor against	-7		-9	19
for now	35	-32	-16		-13		-10	-17		33	-21
for now |	45	-29	-10		-9		-9	-17
for once		-8	8
for once |	12	-8
for one	8
for our	7
for proofreading						8
for proofreading this						7
for quorum	-22	-9		28						12
for quorum but				10
for quorum |	-11			7						10
for real											12
for reasons			7
for sale	21	-10
for something		10
for spotting	8
for taking	25											-16
for that					-7	16
for that pun						7
for the			11	-7				-9				7
for the <resource>	15					-12
for the amendment	6		-7
for the docket	-14												16
for the drafting				11
for the fine	-13					7	13
for the first	12
for the last											7
for the new	10	-10			8
for the next	-14									17	-6
for the noise									14
for the record	13	-18	16	-7
for the sake			7
for the silence		7
for the vote	15
for the whole									15
for these										12
for this	21		-19	-14
for this is	13	-6
for this one	-9	18
for this time	31	-18	-12
for this |	17		-7
for those	9
for three			-10					11
for three against	17		-10
for to			-7	11
for to against	7
for two					9					10
for two against	10
for two weeks	-8									12
for us	-12						16
for votes	-11							19
for voting			-16					40	-11
for voting |	-7							20	-8
for what	8
for what it	8
for work	10
for you	-16					17							8
for your	-14		17		-9	14
for your thoughts	12					-8
for your trouble	-8					12
for |	-36	78	-31	-27		-9
forbidden			6
force	7
fore	-6	12
forecast		8
forever	-9									-7	25
forever .											8
forever . |											8
forever _ |											15
forever |											15
forfeit	-20										34
forfeits													15
forfeits _ <resource>													9
forget									6
forget _ ever	-12								14
forget _ |	7	12	-8
forget i	-15								17
forget i ever	-12								14
forget |	12
forgets	-10												12
forgive	-12	19
forgive _ |	-15	19
forgive me	-7	13
forgot	7
forgotten	15
forking	-7					17
forking over	-7					17
form	18	-7		-13				12
form _ |	20			-8
formal	-9	-7	-11	19	-8			8					11
formally	-35	-12		31									25
formally _ this	-6
formally _ |													7
formally propose	-9												12
formally take		-9		19
fors	20							-8
forthwith	-14					11		10
forthwith _ |	-14					11		10
fortnight	-13									22
fortnight .										14
fortnight . |										14
fortnight _ |										15
fortnight |										17
forty	11		-12								9
forty <resource>	6
forty messages	-7										11
forward	-10		-7					-7	13	-7			24
forward the													7
fought	7
foul	-17											17
found	20	-22	23			8	-11					-7
found _ scam	-8								10
found _ typo	16	-13
found a	9
found my	16	-13
found the			16			8	-10
found the scam	-8								10
four		12	-18	-6	13	8
four .	11	-10			-6		7
four . |							8
four <resource>	-24				28	21
four <resource> from	8
four <resource> |					7
four _ and					8
four _ for						6
four _ from	8
four _ i						8
four _ the	19		-21					10
four _ three		14											-7
four _ |		9	-8		7	-8		-8	11
four ayes		-7				7
four for	20		-10
four minutes	-6								9
four minutes |	-6								9
four |	-7	16			-9	-9	6
fourteen						9
fourth			10
free	8		-8		-11						7		17
free <resource>					-9								14
free <resource> |					-9								14
free _ |		7			-9								18
free |													8
freeze	-9									32	-13
freeze _ player										18	-10
freeze my										27	-12
freeze my player										18	-10
freezer	-23								17	15
fresh													10
friday	21	-19	-8									-7	7
friday .	6	-7						7				-7	9
friday . |								9				-7	9
friday _ |	9	-10						8				-7	9
friday |	8	-8						12				-8	8
fridays	-16	12											17
fridays |	-16	12											18
fridge	13
fridge .	7
fridge . |	7
fridge _ |	11
fridge |	7
friend			8
friend _ |	10
friends		-10							7		6
friends .	-7			8				-9	12
friends _ the	8
friends _ |								10
friends |	-13			8					9
frm	6	6
frm _ |	6	6
frm me	6	6
frm me |	6	6
fro	-17	29	-11
from <player>	27	-11	-11	-9
from <player> who	7
from _ ?	16	-8
from _ allotment	-11	16
from _ and	22		8					-8	-9		-10
from _ back	9									8
from _ bank	17								-7
from _ bench	-9											16
from _ cheap	-8
from _ docket									16
from _ for										17
from _ game	-29								-7	26	17
from _ i			6
from _ list	-18								11		15
from _ market	9				11				-11
from _ old	-22	10	15
from _ on	7			12
from _ own	-9					18
from _ roster											9
from _ shop	-14				19
from _ store	-8			-6	26
from _ the		-8				10
from _ this	14
from _ to		-8	-16	9		15		8
from _ top													9
from _ truly			10
from _ until	13
from _ vote	-8	-17	-8	32
from _ who	8
from _ with			-9	11
from _ |	-13		19	7	-10	-8	-8			7		-6	9
from a			-6	-9			11					7
from for	7
from for to	7
from inside	13
from last	-10					16
from me	-40	13	20	18	-16	26				-10	-8
from me on	-8			14
from me the	-7					11
from me to						18
from me |	-31	7	22	12	-11								9
from mine						11
from my	-12	6		9		15
from nomic	-14									13	15
from now	11							8
from one							8
from play										17	8
from play |	6									12
from the	-24	16			14	-13		-7	9
from the back	13
from the bank	14								-7
from the bench	-9											16
from the cheap	-8
from the docket									16
from the game	-24									32
from the list	-13								12		15
from the market	9				11				-11
from the roster											9
from the shop	-14				19
from the store	-8			-6	26
from this	-16			14					7	11	10		-7
from this game	-10									-10	26
from this vote		-12	-7	26
from you	19	-8	-8
from your	-18	7	9			8
front	-11											12
full		16		-16	8	-9						-10
full _ |	-17	10	9	-8	8
full of	-13		8						6
full support	7	6		-9
fun		-14									32
fun .	-8		9								11
fun . |	-8		9								10
fun _ |	-9	-7									21
fun |	-9	-6	8								17
fund		10			-7								10
fund _ |					-7								11
funeral	-6	-6	9						10
funny	11	-9
funny .	11	-9
funny . |	12
funny _ |	12
funny |	12	-9
furious	14					-7
further	-7							10		13
further .	9
further . |	9
further _ |										10
further notice	-9									16
further notice |	-7									12
further |	9
future									13
future _ |	-12								13
gains	10
gallery						7
gallery _ |						7
game	-8	-11		-8	-7	-7					46
game .	-29										27	15
game . |	-13										18	12
game ?			13									-12
game ? |	15											-12
game _ a	14				-7
game _ for													9
game _ me	-10										13
game _ my	9									7	-11
game _ please	-9		8						11	-7
game _ undefined											10
game _ |	-10		-6								33
game altogether											15
game altogether |											11
game entirely	-11										16
game i	20					-11		-6
game is											8
game to	8										-7
game to my	12										-7
game with	-9										21
game |	-27	-8			-6		-6				32	13
gang								8
gang .								8
gang |								8
gap	7											-7
garage	17		-8
garden		-9		-11		8
garden _ |	-12		11			9
garden centre			9
gardening		8
gate											8
gate _ |								7
gate |	-9							7			9
gather	-18	12	13				10
gave	38	-17			-7	-20
gave <player>	20					-15
gave <player> ten	6
gave _ 0	19					-15
gave _ a											8
gave _ my	14
gave _ ten	6
gave it											8
gave me	20	-7				-12
gave me 0	12					-9
gave the	12		-6
gavel	-7											19
gavel _ a	10											-7
gavel _ |	-12											14
gavel down	-10											12
gavel is	17											-14
gavel is a	11											-9
gavel |	-10											17
general												11
generally	7
genius	-7	8
gentle	10								-8				6
gentle .	7							-7
gentle _ |	9							-7
gentle |	6												6
gentlemen								11
get	14	-12			15			9		-7		-7
get .	-9						7	9
get _ 0					16	-9
get _ <resource>	-11				15
get _ a	10
get _ ayes	-8					7
get _ free					-8								11
get _ soon	8
get _ the		-9	19
get _ to	26		-11			-7
get _ vote	26	-7	-9	-7
get _ wig	10
get _ |	12	-7	-8	8				-11	9
get a	-8		-6										14
get a free					-8								11
get a wig	10
get in			10
get in the			10
get it									6
get me	-19				27
get my	21	-17		-8
get my vote	19	-7		-6
get one					10
get round	22		-6			-7
get round to	22		-6			-7
get the	28					-7	-7
get this	-15	11						10
get to	14	-11		9								-9
get ur	-10							16
get well	7
get well soon	8
get your								15
get |	-8						7	9
gets	-13	24	8		-7	8		-8	-10	-7	-8		7
gets 0	-20				-9	19							20
gets 0 <resource>	-20				-7	15							20
gets _ <resource>	-18				-8	15							20
gets _ firm	-8	-9	22
gets _ of						7
gets _ thumbs	-7	9
gets _ vote	-9	28	-15
gets _ |					7		13		-13
gets a			28		-7								-8
gets a firm	-8	-9	22
gets a thumbs	-7	9
gets an	7
gets my	-26	40	-9
gets my vote	-9	28	-15
gets one													8
gets the		-13	14										-8
getting	13	-14			10	-12
getting _ <resource>	-9				17
getting _ |												7
getting a	-9				16
getting a <resource>	-9				17
getting my	-13	-7	17							11
gg	21					-16					11
gg all											8
gift	-10		15	-6		13
gifts	-7					7							10
gimme	-8				15	-10	14
gimme 0	11
gimme 0 <resource>	-9				15
gimme _ <resource>	-20				31	-9
gimme a	-20				13		17
gimme a <resource>	-13				21
gin						10
girlfriend	9
giv	-22					12	22
giv <player>	-9					14
giv <player> 0	-9					14
giv _ 0	-9					14
give	26	-12		-6	-10	7		-6	-6	-9
give <player>					-7	24
give <player> 0	-13					24
give <player> a	18					-11
give _ 0	9				-11	17
give _ a		-6				-13	16						13
give _ dice	-6						7
give _ for						10
give _ my	11
give _ one	-11					8					12
give _ the			12
give _ trying	6
give _ two						8
give a	18
give it			7
give it a	-7		9										6
give me	34	-12	-10			-7	6					-8
give me 0	16				-8
give me a			-6		7		11
give my	-23		16								22
give the							11					7
give the dice	-6						7
give this	-7												13
give up									7		9
give up trying	6
give us	-12						16
give us a	-12						16
give you	13
given	-18	12	17					-6		8
gives	14										-6
giving		9		-7					12
giving _ the	-14	15
glad	23		-8
glad i	23		-8	-9
glasses		7	7
glasses .		12
glasses . |		12
glasses _ |	11	11	-11
glasses |		12
gloating	14		-7
gm	11
go	6	8	-13	-14	-7		15
go .	-11		-7	8			9				8
go . |	-8		-7	9
go <player>	14
go _ <player>	32	-8	-10		-18	6
go _ ?	9		-6
go _ and				8
go _ bed	9
go _ do	6				6
go _ i	-13										13
go _ in	6
go _ on												8
go _ the	-18		17		8
go _ then	-20	27	-6
go _ this	8	8	-9
go _ to	-10										12	7
go _ undefined	-18					8	13
go _ |	8	10	-22		10		9		-8			7
go against	11	10	-18
go ahead		-8	-6	8
go ahead and		-7		9
go and	-15		13			14		-7	10		-7
go back												16
go home											13
go i					6
go in	-9									7		7
go inactive	20									-15
go on	-9	35	-16	-11	-12	-9	9			10
go on then	-20	27	-6
go through	7
go to	-10	-6	-7			8		7	9	6	-7
go to <player>						11
go to bed	9
go |	-24		-9	6			17
goat		12
goats		9
god	-19	19					11
goes	-16	10	-6	-7			10	15			-6
goes .			-7					15
goes . |	-11						7	17
goes _ the	15	-8		-6					8
goes _ |	-18	14	-16					23
goes nothing	-11						13	10
goes to	-7		14	-7		6		7	-9
goes to the	13	-12
goes up	7	10	-9					-10
goes up |		11	-9
goes |			-7					16
going		-12						6		20		-12
going .	10	-7
going . |	8	-7
going _ and					6
going _ be			7								8
going _ for										7
going _ hibernation										13
going _ i	16								-10
going _ lose	7
going _ the	14
going _ to								6		-10
going _ undefined		8
going _ |		-8			6					14		-11
going back	20											-7
going dormant										8
going for	6
going inactive	-18									21
going into										14
going into hibernation										13
going on	-14									20
going to		-9	7					7		-10
going to be			7								8
going to lose	7
going |	7					8
gold	-15						8				10
golf		11
golf _ |	-6	12
gone		-17	17						9	7
gone .	8									-9	10
gone _ it	-7
gone _ sign										11
gone _ the	13		-9
gone _ |	11		-7
gone fishing										16
gone fishing sign										11
gone off	-8		13
gone |			-7							-10	19
gonna	10		11						-7				-9
gonna _ a			7
gonna be a			7
good		9								-7	15		-6
good .	-18							8			13
good . |	-7										8
good _ <player>	10										8
good _ for	7	-6
good _ i	-18			7	15
good _ in			9
good _ on	7	-6				8
good _ to	21	-11	-8
good _ undefined	-20	16									11
good _ you	7
good _ |	23	-16	-9			-13	-7				12
good argument	14	-7
good catch	20	-7							-8
good catch on						8
good luck	10
good night		14	-8
good one	13	-10	-10				11				-6
good one |	13	-10	-10				11				-6
good point	13
good robot	-7				9
good robot |	-7				9
good thanks	-8										16
good |	-32	18	-7					7			21
goodbye		-11	-6							-8	22
goodbye .		-10									8
goodbye _ |	7	-10									10
goodbye to	9										-7
goodbye |		-10									8
goodness												7
goodnight	-14	12	7
goose			-13
goose _ |			-10		6
got	29					-8	-7				-6	-8
got .		8
got _ for		8
got _ the	-9								13
got _ |			8				-9
got a	24	-6	-12				-7		7	8
got in	-10								13
got my	-20	12	9				8						7
got the	7				11			6				-6
got to	-15		11						7
got to the	-7								8
got |		8
gotta						-6						7
grab	-7				10
grab a	-8				11
grabbing	-17				23
grabbing _ <resource>	-16				20
grabbing a	-10				14
grabbing a <resource>	-10				14
grammar	18							-7
gran			12
grand	14
grandad			-7		9						7
grandad .											7
grandad . |											7
grandad _ |											7
grandad |											7
grandchildren	-9
grandma	-9	-11	12									9
grandmother					-7		12					6
grant		-7							9
gravy								-8				7
great	25	-7	-8
greatest	-9		12
greatest respect	-9		12
greatly	8
greatly _ |	8
greatly exaggerated	8
greatly exaggerated |	8
green	7	22	-8								-7
green _ from	-14	25	-11
green light	-20	31	-12
green light from	-14	25	-11
greetings from			6
ground												10
grounds	-22		18									9
grounds of	-14											10
group	20		-9
growing	6
grown	-13		10	8
guess	12
guide	6				8
guide _ |	6				8
guilty	8	-10										18
guilty .	-8											7
guilty _ charged	-9											13
guilty as	-20											24
guilty as charged	-9											13
guilty of	19											-16
guys	13		-8								8
gym			7								6
ha	26	-19	-15					7	8
ha !	8	-9						9
ha .									11
ha . |									11
ha _ |									11
ha ha	7
ha |	7	-10	-7					8	9
had	23					-7				-7			-7
had _ <resource>	22				-8	-10
had _ at	-17	23
had _ long	-16	8							15
had _ |	-11										7	12
had a			14		-9				10		-6
had a <resource>	11
had a long	-16	8							15
had enough											7
had it	26	-7											-7
had me	7									-9
had me at	-23	27
had my	9		-6		8
had passed	-7											8
had passed |	-7											8
had the	-11		21					-12
had to												11
hadn	13	-8		9
hadn 't	13	-8		9
haiku		-6											9
haiku .	7	-6
haiku . |	7	-6
haiku _ |	7	-6
haiku |		-6											9
hair	22								-13
half	9	-8	-9		14		-7
half _ <resource>	-14				18
half _ dozen	-13				13
half _ me	12	-8
half _ |												13
half a	-9				12
half a dozen	-13				13
half my									6
half of	18	-10										-6
half of me	15	-8
half term	7
half the													9
hall	10	13	-6					-8
halved	-8											10
halved the	-8											10
ham							7
hamster								-6
hand	-22	12	-6		14	7		-11	9				-7
hand .									7
hand <player>	-12				-11	25
hand _ a	12	-11
hand _ the	11	7	-7		19	-13
hand _ to						-7						10
hand _ up	-22		17	-7
hand and	-13	13									6
hand it	11	-7				-8						10
hand over					27	-16							-7
hand over a	6				9
hand over the					21	-13
hand |									7
handed	-12	9						9
handing					-13	9				-8	19
handing <player>	-9					14
handing _ 0					-7	10
handing _ my										-8	22
handing in										-8	22
handing in my										-8	22
hands								20	-6		-9	-7
hands .	8							9
hands . |	8							9
hands _ it	7	7		-8
hands _ my	13
hands _ |								16
hands of		-8		10
hands up	9
hands |	8							9
hang		-12			9	-7				13
hang on	14	-11
hang the	-8				15					10	-9
hanging											14
hanging _ my	-9										23
hanging _ the										8
hanging up											15
hanging up my	-9										23
hanging up the										8
happened	-8											14
happened .	-11											10
happened . |	-11											10
happened _ |	-8											9
happened |	-11											10
happening	8									8	-9
happens	19
happens _ i	11
happens if	8
happens to	7
happy	10	24	-14	-7	-10	8	-7	-8	-10	-8	7		-7
happy _ <player>	7	7
happy _ to	17
happy _ year						6
happy birthday <player>	9
happy new						6
happy new year						6
happy to	-13	29	-11
hard	11	-18	9	-7					-9		10
hard _ on	-11		14
hard _ |	-19	-7					6				13	12
hard feelings											17
hard no	-11		15
hard pass	-27		31
hard to	16											-9
hard |	16		-6
harder	7			-7					12			-6
harder than	12
hardly	17					-10
harmless |	-11		10
harsh			9
harvest		-10								15			7
has	19	7				-6
has <player>	13	-8
has _ <resource>	7				7	-9
has _ a										6
has _ all		7	-9
has _ and	-36		22							17		13
has _ at	10
has _ be	-11		13
has _ been	12
has _ better	-9								14
has _ down	15		-7
has _ for	-7							12
has _ from	10
has _ in	9							12		-7
has _ into				7
has _ its	11
has _ long								10
has _ me	-11		-10								15
has _ meanings	6
has _ my	-9		12
has _ over								12
has _ so	25			-10						-7
has _ the	6			-9
has _ to	-9					7
has _ up		7	-7	8
has _ vote	-24	31	-8					-6
has _ |	7	12	-8			-9			-8			8
has a	-10		7						12
has anybody	8
has anyone			-7		12
has asked	13		-7
has been	14		-8								-6
has better	14	-7
has come	20	-14		-10							8
has eaten			11
has ever	-7			14
has failed									6
has gone	-8	-14	17							7
has got	-10		12
has had											15
has it		-7										8
has left	12					-11					7
has marinated								10
has marinated long								10
has me	28	-8	-14
has my	-18	54	-19	-7				-10	-20
has my vote	-24	31	-8					-6
has never		6
has no	9									8
has now	11
has set	17	-6
has taken								13
has to	-26	16									9	6
has to be	-11		13
has turned				7
has two	-21		28
has worn		-6	6
hasn	14	-8						-17				9
hasn 't	14	-8						-17				9
hasnt	-10				7		9
hat	9	-11			-7	8							8
hat _ the						7
hat _ |		-7	9
hate	18	7	-10				-18		11
hate _ |	21	-8	7				-16
hate it	7	-8
hate me	25						-19
hate to		10	-6
hates	-14	13		6
hates _ |				7
hates it	-16	13		6
hats		13
hats |		13
have		9				7
have .	14
have . |	14
have 0					-15	22
have 0 <resource>					-13	19
have _ <resource>	-34	-8			18	35
have _ against	14		-14
have _ at		-6	7
have _ from		-8	11
have _ hand	18					-6
have _ in						8
have _ me	13			-7									10
have _ my	12										7	-12
have _ of						11
have _ say	10
have _ the	27	-11	-7				-10					11
have _ this	-17	17								10
have _ to	8					-7
have _ vote	-26	39	-16
have _ yes	-9	10
have _ |	-24			6					12	8
have a	14	-24	10		17	11			-12	-7		-17
have a <resource>	-33				29	17
have an					-7					9
have been	8
have enough	-14		17
have had	-21	23
have i		11										-8
have it		13	-12
have it |	-9	15	-6
have my	-11	41	-25	-10		-7	9	-8
have my vote	-27	40	-14
have no	31		-10								-17
have not	16
have nothing			-7
have nothing against			-7
have now				10
have one	-21		7		16						9
have said	13
have seen	6
have the		-13						19
have three									12
have to		-17	22	-11			7				8
have voted	13		-8
have written	10
have yet	17	-8				-6
have yet to	17	-8				-6
have you	12
have |	14
haven	8		-13	7		-9					10
haven 't	8		-13	7		-9					10
haven 't decided	13
haven 't got		10							7
haven 't made	8
haven 't opened	16			-7
haven 't read	-10	-11		12	8					7
haven 't the	-13								12		7
haven _ decided	13
haven _ got		10							7
haven _ made	8
haven _ opened	16			-7
haven _ read	-10	-11		12	8					7
haven _ the	-13								12		7
havent	15	-8	-14
having	-33		13	14	11	-10			9		-7	17
having _ both	-11	7	-6									14
having _ the	-18								14
having _ |					11	-6
having a	10	-10	15				-8
having been	-13							7	8
having read	-14	7	-6									17
having read both	-11	7	-6									14
he	22	-18	12		-15							11
he 's	26	-9										-11
he _ 't	11
he also	10
head			7	-7	-7					9		-12
head .	8	6							-7
head . |	9	7							-10
head _ |	12								-10		8
head |	8	6							-7
heap	-8	-6	8					-7	13
hear	32	-12	-14		7						-10
hear <player>	13										-10
hear <player> is	12										-10
hear _ is	12										-10
hear _ on	6
hear about	-7				13
hear hear	8
hear hear on	6
hear on	6
hear the	16	-6	-7
hear ye	-9												8
heard	10	-8	-19			15						8
heart			-10	8					12
heart .									6
heart _ aye	18	-6	-7
heart says	16		-10
heart says aye	18	-6	-7
heart |									6
heat			6
heaven	-15	14	-7					14
heavy									16
heckling	6
hedge		8	-8						7
held		-10	11
held _ the	-8												6
held the	16
hell	-27	9	24
hell _ |	-13	-12	26
hell yes	-25	30
hello	24	-6									-9
help	18	-9	-8			8		9				-10
help .	17				-10
help . |	19				-10
help _ |	14				-10			13
help me	18											-8
help |	22				-12
helping	-13	16
helps			10
hence	11
hence the	14
her	19	12		-15		-11		-8
her _ test		14
here		7				12				-8
here 's	-32	19	6			11					6		12
here 's 0	-22				11	17
here 's my	14					-17					10
here 's one	-9												18
here 's the	-17	18
here 's your						9
here .		-10		20	-7	-7	-7		7
here . i			-6	8
here . |		-11		18			-7		9
here :		9	10
here ?	11									-7
here ? |	11									-7
here _ 0	-9				8	19
here _ i	8	6	-10
here _ is	-10					8
here _ my	-14	19		-6	8	-16					13
here _ nothing	-11						13	10
here _ one	-9												18
here _ the	-19	17
here _ undefined	17	-6			12	-9
here _ your	-14					20
here _ |		-7		20	-6	-6			8	-6
here and		8
here are	-25					30
here are your	-8					9
here goes	-21						21	9
here goes nothing	-11						13	10
here i	10	12
here is my	-22	12	10
here it	-13	12	-10			8
here it is	-10					8
here so	14	6
here to	-6	10
here |	9	-8		15		-15	-11						-10
hereby	-38	18		-13	8				10			-8
hereby _ a	-7				7			9					12
hereby _ my		12	-8						10
hereby _ the	-10	-12	22	-10				11	-7
hereby _ |	-18				18				6
hereby acquire					7
hereby propose													17
hereby purchase					7
hereby resign											11
heres	-25					18							19
heres _ <resource>					8
heres my	-9												21
herewith	-13					10		9	-6				7
herewith .						8
herewith |						7
hiatus	-12									22
hibernating										7
hibernation	-8									20
hibernation .										8
hibernation |										8
hidden	10
hiding			6
high	-9	9	7
highest	10
highest bidder	10
him	18	-8
him _ |	6
himself	10			-10		9
hip	6									9	-8
hip operation	7										-6
his	18	-9									-10	7
his _ and				11							-10
his _ |	7		-7									9
historians	7
history		12							6
history will									9
hit	23		-14
hmm	9
hmm .	17
hmm . |	17
hmm _ |	17
hmm |	17
hoard					9
hobby	11				-11						12
hold		-7						-15	-9	20	-8	15
hold _ than													8
hold _ the	13	-8
hold _ |	13
hold it	-8		17					-8
hold more													8
hold more than													8
hold my	-12	13								17	-8
hold that	-14											16
hold the	-10				8							9
hold your	30							-20
hold |	10									-9	9
holding	15	13	-9					-8	-9
holding _ nose	9
holding my		10
holding my nose	-7	14
holding off	20							-8	-8
holds												13
hole	-18	21	10		14	-9
hole _ my	-11		10		18
hole in					17
hole in my					18
hole |	-8	14
holiday	9	-12								16			7
holiday _ |	7
holidays			-6							13
holidays .										10
holidays _ |	11
holidays |										10
home	18			-8						-7
home .	11					6		-7	12
home . |	10							-7	13
home _ me	-17				20
home _ |	10							-7	13
home and	9
home from	10		9
home with	-10				17
home with me	-17				20
home |	11					6		-7	12
honest	11		-7		7
honest |	10		-7
honestly		-11
honour									8		10
honours	-10								11
honours .	-10								11
honours . |	-10								11
honours _ |	-10								11
honours |	-10								11
hope		-13				13					11
hope .	-14				8						11
hope . |	-14				8						11
hope _ 's	10
hope _ |	-11				8						11
hope that	8
hope that 's	8
hope the	-6		11			11
hope you	-7								7
hope |	-14				8						11
hopper													13
horrible		7
horse	-18	-11	12	7					14
horse .	7
horse . |	9
horse _ i									10
horse _ |												8
horse |									8
hospital									-6	13
hot	13								6
hotel	10
hour	18	9	-13								-6
hour .						8
hour _ |	12
hour |						8
hours	-11				7						-6		16
hours .													8
hours . |													8
hours _ |	10												7
hours |	6												16
house	19				-18	-6	-8						7
house .			9							10
house . |	-11		10							12	9
house :	6
house _ |	13		9		-20					11	8
house |	7		8		-7					11
hovering		11
how	19		-10	7	-6	7
how <player>			10
how _ do	8
how _ does						7
how _ i		14						-10
how _ is	7							9
how _ it	-9	14
how _ one	8
how _ u	8
how _ voted	-6					7
how _ votes	13	-12
how _ |									7
how do	26							-10			-8
how do i	13							-10
how do u	6
how does	8
how does one	7
how i						9
how it						7
how long	13
how many	16	-13					7
how much	16				-7
how the					8
how you	-32			25		10					15
hr	22	-7	-7
humble	-10	17	-7
hundred	8				-8
hundred <resource>	14
hundred _ to										9
hurt	8
husband	7		-8									7
i	8
i 'd	30		-7		-7	-8	-8			-8
i 'd be	23					-10
i 'd buy	12				-11
i 'd give	12										11
i 'd have	7	-11			8
i 'd like	-19							10	15
i 'd never	-15					9
i 'd pay	12					-8
i 'd say	8
i 'd sell	17				-15
i 'd vote	10							-7
i 'll	18	-11	-14		14	-11	8	-12		8
i 'll abstain	-6	-8		16
i 'll back	-21	25
i 'll be			8							13
i 'll get	21	-10			6	-7
i 'll give	14
i 'll grab	-8				11
i 'll have	-16				25		7
i 'll leave	13
i 'll let	12	-6	-7
i 'll look	-6	10
i 'll pass				14
i 'll put	14							-11
i 'll sit	-7			10
i 'll still	-21		11								15
i 'll take			9	-11	17	-8					-7
i 'll thaw	-8									13
i 'll think	-6							-7	10
i 'll vote			-9			11
i 'm		8							6			-6
i 'm a		12	9
i 'm abstaining	11
i 'm afraid			8
i 'm against		-10	17
i 'm all			12
i 'm back										12
i 'm backing	-10	22	-8
i 'm bowing	-9										16
i 'm buying	-11				19
i 'm calling	-17								13			10
i 'm casting	-8		-6	7			7
i 'm changing	-14	11		7
i 'm dead	6										-6
i 'm defecting	-14		18
i 'm doing	-12	16
i 'm done											15
i 'm dropping	-8								12
i 'm feeling	-10							9
i 'm for		20	-10
i 'm getting					8
i 'm giving		14
i 'm glad	17		-8	-7
i 'm going		-8			-8			9		27		-10
i 'm grabbing	-11				15
i 'm handing	-8					9					6
i 'm having	15						-8
i 'm here	9
i 'm in	17	10	-9	-12
i 'm just						16				-11
i 'm leaving											8
i 'm no	17		-21						12
i 'm not	45	-6	-7						-18		-10		-6
i 'm now	-9											13
i 'm off	-7									10
i 'm on	-11	19	-11							15
i 'm only	14	-8
i 'm opening	-12							15
i 'm out										9
i 'm passing	-16	-11	6	10		18
i 'm paying	-16					20
i 'm pulling	-8				8				6
i 'm putting	-9							13
i 'm quitting											22
i 'm retiring											13
i 'm saving	22				-13
i 'm sending	-11	-7				6		20
i 'm stepping										10	-7
i 'm still	19										-6
i 'm sure	13
i 'm taking	-6									10	-8
i 'm tempted	11		-7
i 'm the			11
i 'm too	20								-13
i 'm trying	7
i 'm up		21			-6
i 'm voting	-20		33	-7
i 'm with	8
i 'm yanking	-7								13
i 've	24	-15							-9
i 've a	-7						9			8
i 've already	9
i 've been		10							-13
i 've changed	8
i 've drafted									11
i 've found	8
i 've gone									16
i 've got		-9					7			9
i 've had	14
i 've just	-13			7
i 've lost	11										8
i 've mislaid	15
i 've never	18								-9
i 've only	8
i 've printed	8
i 've put	9
i 've read		-7
i 've seen	12	-9	-9			10
i 've taken								6	-7
i 've voted	8
i 've written	7
i .		-11	6		9
i . |	6	-12	7
i ?	-19	20
i _ "	7	7	-7
i _ 't		-8									12	-7
i _ 0	-25				28	13							-7
i _ <ballot>	-9	16		-6					15		-7
i _ <player>	-8				-11	39						-8
i _ a							12		-7	12	-10
i _ about		10						-7	6
i _ abstain	-8	-10		20
i _ abstained	6
i _ abstaining				17
i _ acquire					7
i _ afford	-12				19
i _ afraid			8
i _ again	-15	11	-10				9	7
i _ against	-16		34
i _ agin	13	-11
i _ agree	7	9	-10
i _ all	-10		13		7
i _ already	12
i _ an				17	-8					7
i _ and	-22				8	8			8		15
i _ any	6
i _ as	-22	13									13
i _ ask	14		-10
i _ asleep	13
i _ back	-11	18								13	-8
i _ backing	-10	22	-8
i _ be	12		10							13
i _ because	6	-6	6
i _ been		17							-13
i _ before	-10												14
i _ being	-13	17
i _ better				10
i _ both		8
i _ bowing	-9										16
i _ brought		-13		13		6
i _ built				7
i _ buy	9
i _ buying	-11				20
i _ by	21			-7
i _ call	9
i _ calling	-17								13			10
i _ cast		18	-15
i _ casting	-8		-6	7			7
i _ changed	11
i _ changing	-10	11		7
i _ clause	15								-6
i _ come								7
i _ consider										9
i _ count	-15	12							13
i _ dead	6										-6
i _ decide	14											-6
i _ defecting	-14		18
i _ do	38	-18			-12		-7				-7
i _ doing	-12	16
i _ done											14
i _ down	-17	9										12
i _ drafted									11
i _ drop		10
i _ dropping	-8								12
i _ ever	-7	7									7
i _ every			9
i _ false	7
i _ feeling								8
i _ find		13
i _ five	7				13	-11
i _ fixed	-7							8
i _ for	-31	39		-7		-7	-7		-7	-6		16
i _ forty	8					-9
i _ forward	-8												16
i _ found	23						-10
i _ four	8	16	-27		21
i _ from	-31	-15	-16	26		-7			7	-10	36
i _ get	25	-12	-13		19	-8
i _ getting					8
i _ give	19					-10					9
i _ giving	-12	14							15
i _ glad	17		-8	-7
i _ go		19	-9
i _ going	-14	-9						12	-6	22	-6	-10
i _ gone									15
i _ good										6
i _ got		-9					7			9
i _ grab	-8				11
i _ grabbing	-11				15
i _ had	14
i _ half	12
i _ handing	-8					9					6
i _ happy	-9	13							-7		11
i _ have		-17	12		22	-26				-7
i _ having	19						-8
i _ hear	15
i _ heard	-14					8						10
i _ here	13	6
i _ holding										8
i _ house	15									9	-9
i _ how	7
i _ i	25		-13						-8
i _ if	13											-11
i _ in	-14	13	-19						29		-8		-8
i _ inactive	-7									12
i _ is		10
i _ it	18	-17		-10			-6		19	-7
i _ just	-10					13				-14
i _ know		-15	16
i _ late	16	-7	9									-16
i _ leave	9								8		-8
i _ leaving											19
i _ let	18	-6	-7					-6
i _ like	-11	-8	-6		6	-6		13	11		-7		14
i _ longer	-15		-9						22
i _ look		10
i _ looking	14	-6
i _ lost	11										8
i _ love			13
i _ made	9
i _ mine		6
i _ mislaid	15
i _ my	-7	8	-8	10	-12		-9	12	9	-10	16	-8	-11
i _ myself	-16			20	12	-6							-13
i _ nay	-7		13
i _ need	8
i _ neither	16			-12
i _ never	8					12			-11		8
i _ new													9
i _ no	8	-29		14	-7						6		-8
i _ not	47	-17			-15				-14		-14		-7
i _ nothing	8		-8
i _ now	-16	-7	27			-7
i _ of	17	12			-23			7
i _ off		-7	-8					-8			20
i _ on	-19		-10	21				-7	7	20		-8
i _ one	-7				21		7
i _ only	11	-11
i _ opening	-12							15
i _ out			-6							8	11	-6
i _ over	13		-12								12
i _ pass				13
i _ passing	-16	-11	6	10		18
i _ pay	25				-8	-12
i _ paying	-22					26
i _ points	9
i _ present				15
i _ printed	8
i _ probably			7
i _ promised	27	-8	-7			-11
i _ propose													23
i _ proposed	11								8				-14
i _ pulling	-8				8				6
i _ purchase	-9				13
i _ put	21							-11
i _ putting	-9							13
i _ quit	16
i _ quitting											22
i _ rather						7
i _ read		-20					8		8
i _ reading	9		-7
i _ resign											11
i _ resigned	21	-7									-7
i _ retiring											13
i _ retracting	10
i _ return	-8											11
i _ rule	-8											10
i _ said	-7		8	8
i _ save					6
i _ saving	22				-13
i _ saw	11		-9
i _ say	17	-21	12
i _ see		20		-10					-16
i _ seen		8	-9			10
i _ sell	17				-15
i _ send	12					-9
i _ sending	7	-7			-7			20
i _ sit	-12			18
i _ slow	12
i _ someone	16		-13
i _ something		14						-9
i _ sooner	-23		23
i _ stepping										10	-7
i _ still			8								8
i _ support			10
i _ sure	13
i _ switzerland				13
i _ take			7		15	-9					-7
i _ taken								6	-7
i _ taking										19	-9
i _ tempted	11		-7
i _ that	-36	-13				-9			-7		-10	25	48
i _ thaw	-8									13
i _ the	6	-10		-7			9		-13		9	6
i _ them						10
i _ therefore	-13							8
i _ think	-7				7		9	-9	8
i _ this	12	16			-12				-8	-8	-19	-6	10
i _ three	-11				15
i _ to		10	11						-8
i _ told	7
i _ too	21								-13
i _ trying	9
i _ two	-13				7	12
i _ typed	11	-7
i _ u	-18					18	14
i _ up	12		-12	-8
i _ upon	-7					10
i _ use			7
i _ vote	8	-8	11	-11		7			-8
i _ voted	16	-7
i _ voting	-22	19	27	-9					-10
i _ want	-20			10	11	-6			11
i _ we	26	-9	-16					-7					19
i _ well	17	-13
i _ when	-13	6							16
i _ where								9
i _ with	-20	22							-7
i _ write	7
i _ written	14
i _ yanking	-7								13
i _ yes	-18	28	-13									7
i _ yet	18	-9
i _ you	8	-16	7		-14	29
i _ your		-10
i _ |	-18		17	-7			15	-9	12		8	-10	-7
i abstain	-26	-11		42
i abstain on	-12			24
i abstain |	-8			12
i abstained	12		9	-16
i abstained and	18			-10
i abstained because	6	-6	6
i accept	18		-11		11	-7					-7
i admit	13											-8
i agree	18	-8
i agree it	8
i agree with	9
i allowed	11
i allowed to	11
i already			7
i always	14
i am	-9	13	7	7			-7	-9			7	-10	-8
i am agree	7	9	-10
i am not	10										-10
i am slow	12
i am the	-6		8
i am voting	-18	25	-7
i am |	16	-8
i approve		16	-8
i approve of	13	-9
i are		9
i ask								10		8		-7
i asked	8		-7
i award	-9					7				9
i backed	-11	15
i beg	-7								12
i bestow	-11					19
i bet			-13			19
i borrowed						12
i bought	14				-8
i buy	-26				40	-8
i buy 0					8
i buy one					11
i buy two	-10				13
i call	-8							30	-18
i call the	-26							33	-8
i came	-8	10
i can	-8			9	8			-9		9		-8
i can 't		-10			-6	10				15		-7
i can afford	-13				20
i can count	-15	12							13
i can hear	14
i can read		-6							10
i can see	-14	10	7
i cannot			9
i cast	-28		19	17			10	-7
i cast a	-24		9	17
i cast my		12
i change	17	-8
i change it	21	-7	-7
i choose	-14	6	9
i come	-21		7		9					9	-7	12
i come down	-12											13
i come to	-9		7		11
i could	22	-9			-7				-8
i could be	9
i could vote	11		-8
i count	28		-22
i decide	-17											19
i declare	-28	6	-7	12				14				13
i declare the	-18							10				15
i did	6					-11
i did not	-12			8					9
i didn		12
i didn 't		12
i do			9	-9				-10
i do love		-8	12
i do |	-19	13			7				11
i don	-11		13		8
i don 't	-11		13		8
i donate						12
i donate 0						9
i dont	-37		17	7	10	-6			11		12
i dont want	-23			12	11				13
i drop	-15					14			13
i end	18	-8
i end up	18	-8
i even	11											-6
i exercise	-8								7		7
i exercise my	-8								7		7
i expect			-8			13
i expected	7
i explained	14
i explained this	7
i feel	7	-8	8	-9								-8
i find						-7						18
i find for	-23											27
i find the	-10											13
i find this	14											-9
i fold									14
i fold |	10
i forfeit	-12										27		-7
i forget	11	6							-17
i formally	-18			17									7
i formally propose	-9												12
i gather	-18	12	13				10
i gave	35		-8			-11
i gave <player>	16					-11
i get	-15	-9	-9		24		11	-7	14
i get a	-15				14		9
i give	-7				-8	27							-8
i give <player>						20
i give it	9
i give my	-23	12									11
i give up									9
i give you						12
i go	-12		15	-7					-7	20	-10
i go and	-8					9
i go on										15
i go to								6		10	-6
i got	23	-12					-8		7
i got a	8
i had	19	14			-10	-10		-10				8
i had a	9				-7
i had the	7	9						-12
i had to	-12											13
i hadn	10	-7		9
i hadn 't	10	-7		9
i hand		-15	-8	14	-7	17
i hand <player>	-7					12
i hate	-17	6							9			8
i have	29		-13		7	-9	10	-6	-8		-15		-7
i have a			6		11		13		-12			-12
i have an					-7					9
i have no	23		-8							9	-15
i have not	9
i have nothing			-7
i have to	-6	-11	17				10
i have written	8
i have yet	11	-8
i haven	11		-8			-8			9		9
i haven 't	11		-8			-8			9		9
i hear	23		-8								-9
i held	19											-8
i hereby	-15	-7	11	-12									7
i hereby acquire					7
i hereby propose													17
i hereby purchase					7
i hereby resign											11
i hold	-21											23
i hold that	-14											16
i hope	7		-11
i hope you	-7								7
i join		8	-6
i judge	-16											19
i judged	12											-8
i just		8
i keep	19									8
i kept	12									-7
i know						-6			10			-11
i know i	7
i know when	-8								9
i know |	9				7
i laughed					10
i lay	-16	13	-9										17
i lean	10
i learned		12
i leave	-6	-7	-7					-8	-8	-6	30		11
i leave the								-11			21
i like		8					6
i like to	9
i look	21	-6			-7
i lose								7	-8
i lost	-7	10
i love	11								-12
i love you	-8		10
i made	9		7			-11
i make		-11	-12	6		12
i make it	8					6
i may	26	-11	-9		-7			6
i mean	19					-10			-10			-6
i mean it											9
i mean |	22										-8
i meant	17		-14					9	-7
i mention	15
i mention it	15
i merely	12
i might	32	-18
i misread		15
i miss	17
i missed			10
i move	-41		-10			-6		13	-7	11	-8		45
i move that	-36							9					40
i must	15	-7	15	-7							-8		-7
i nail		15
i nearly		-9		8
i nearly typed	11	-7
i need					12		6			18	-11
i need a	-10						9			13
i never	33	-9	-11	-6		-10			14		-9
i never said	7
i never saw	11		-9
i no	-15		-14						22
i no longer	-15		-9						22
i now	-24	22	6		11
i now vote	-19	14	12
i object	15	-14
i object to	15	-14
i once	19												-14
i only	19	-7	8			-23			8
i open	12								-8
i open voting	8								-7
i opened	9							-6
i oppose	-30	-9	40
i oppose the			8
i oppose |	-20		24
i owe		-25				31
i owe <player>						7
i own	9
i paid	14
i pass	-7			13
i passed	22
i pay	-22				13	17
i pay <player>	-13					19
i printed	8
i promised	-13	12									7
i pronounce	-13											15
i propose			-8										30
i propose a	16
i propose that	-22												25
i proposed									7
i purchase					12
i put	20		-13					13	-12	-10		-6	11
i put forward	-9												16
i put my	6							12	-10
i put the		6	-10					10
i put this	20
i quit	-31										44
i quit the	-10										14
i quit |	-11										24
i read	18											-8
i read it	7
i read the	10
i really	-13		13
i reckon	9
i recuse	-9		-9	24
i recuse myself	-10		-9	24
i refuse	-19	7	20
i refuse to				8
i remember	9					-13
i renounce	-10								11		10
i renounce my	-8										15
i request	-8									18	-7
i rescind	-13							-7	21
i reserve	21	-18
i resign	-16										32
i resign as	-7										8
i resign from	-7										9
i respectfully	-13			11
i retire	-23										25
i retire to										7
i retract	-10			8					11
i retract my	-7			8
i return	-16		17			7
i roll	-44						54
i roll |	-19						24
i rolled	21						-9
i rolled a	17						-7
i rolled three	7
i rule	-16											22
i rule that	-10											12
i rule true	-9											12
i ruled	10											-8
i said	9	7	-12					7	-8
i said "	7
i said i	-8							11
i said no	9
i said yes	13	-10
i saw			10
i say	-27	39			-8								-6
i say yes	-18	12										10
i second	24	-10	-8
i second the	7
i see	55	-21	-13		-8				-13
i see <player>	11
i see the	27	-10							-13
i see we	8
i send	-10							15
i sent	-15			12					21
i shall	17	-7			11
i shan						7					10
i shan 't						7					10
i should	19	-18											12
i side		17	-8	-6
i side with		17	-8	-6
i simply												10
i spend	-7				12
i stand		11	7
i start	15							-9
i start the	9							-9
i submit	-26							24	-7				17
i support	22		-11
i support your	8
i suspect	12		-9
i swear	22										-7
i swear i	8
i take	-10		-11	21	7	-13			14
i take back	7		8
i take it	-13								20
i the	7
i the only	7
i think		-18			8
i think about			10
i think |		-10			7				9
i thought about		8
i thought it	6	-6
i throw	-15	11					11		7
i throw the	-10						8		8
i tip	-15					11					12
i tip <player>	-9					13
i tried	10
i trust	-12	10
i understood			6	6
i used	12
i vote	-51	31	50	-9	-7			-11			-7		-8
i vote against	-31		36
i vote for	-30	33
i vote in	-11	14	-13	12
i vote no		-29	35	-9
i vote to	-9	8
i vote we	31	-12	-11
i vote yes	-16	27	-12
i voted	19		-7
i voted against		12	-11
i voted for	18	-12
i voted yes	6	-7
i want	9		-6	7					-17		19
i want no	-15			7							13
i want to	20	9							-15
i wanted	-16		6									8
i wanted to	-16		6									8
i was	17	11	-6		-7					-7
i was against	8	-9
i was going	-14			8
i was in		11	-6
i wash				15
i wash my				15
i wasn	11
i wasn 't	11
i went	13
i were	8
i were you	7
i will	-7		12						-6
i wish	6				17			-13	-11
i wish i	23							-13	-10
i wish to	-18				19
i withdraw	-17	-7	12						17		14
i withdraw from	-12										17
i withdraw it	-26								28
i withdraw my	-22	-7	23						12
i withdraw the	31		-9						-21
i withdrew	12								-7
i won										-9	16
i won 't										-9	16
i would	-7		16		10	-13				7
i would like					7	-11		6		8
i wouldn	11	-6				-8
i wouldn 't	11	-6				-8
i wrote	11	-9
i wrote it								-7	11
i |		-11	6		9
iacta	-12						20
iacta est	-12						20
ice	-11	-13	14							13
id		-10	12		8
id _ to	-6				9
id like	-6				9
id like to	-6				9
idea	10	11	7	-8				-16	8				-9
idea .			13
idea . |									9
idea _ i						12
idea _ the	15
idea _ to	19							-11
idea _ |	-8								14
idea but	6
idea is	17		10					-12
idea what	13		-12
idea |			9						9
ideas	7		6						10		-6
ideas .	-8		7						14
ideas . |	-11		9						14
ideas _ |	-9		9						13
ideas |			7						12		-6
if	50		-15			-7			-6			-6
if <player>	6				18				-13		-7
if _ 'm		7
if _ 're	18
if _ 's	12								9
if _ all	9
if _ can		-6			12						11
if _ could			15		-7
if _ dare	-10											12
if _ don	8
if _ ever	16
if _ fails	21										-6
if _ had			15		-7
if _ hate	11		-10
if _ is	-20				13						13
if _ passes	8				-9			14
if _ please	8						7					-8
if _ want	9
if _ wants	-26	15			15
if _ was	8	-7
if _ were	13
if _ win	7
if _ withdraw									7
if anyone		12	-9						11
if anyone 's									12
if anyone wants	-14	15
if i	33			-6	-11					-7		-11
if i 'm		7
if i had			9		-6
if i were	7
if i withdraw									7
if it	23		-14					11
if it passes	-6							14
if nobody	-13				15
if the					13			13				-12
if there	7
if they	8										-7
if this											6
if this fails	20										-6
if this is	-19				10						13
if this passes	15				-7
if we	6
if you	22	-7	-24	-8		-9						12
if you 're	18
if you can		-6			8						11
if you dare	-10											12
if you don	8
if you hate	11		-10
if you please							8
if you want	9
ignore	24	-7	6		-7		-6
ignore |	21		8		-7		-6
ill	12	11	-22		19	-11		-17	10		-6
ill _ a	-6				13
ill take					14
ill vote	14	-10					7
illegal	-7				7
illegal .												6
illegal |	-7				7
im		23			-9		-10			-9	20	-12		-7
im _ <player>	6					10
im _ for	-16		-8	8							22
im _ it	-10	13						-9	18
im _ of	28										-15
im _ on				9
im _ the											12
im _ yes		10
im _ |		21	-10		-11	11
im a	-8	16
im gonna	9
im in		15
im not			8								9	-7
im on	13		-7					14
im out											22
im out for	-16										18
im out of	28										-15
imaginary	7
imagine	28		-11	-8									-6
imagine voting	16		-11
immediately					9
immediately .					8
immediately . |					8
immediately _ |					8
immediately |					7
immutable			9
important	8
improve	10						11				-9
in	15	10
in .		6	-16							16
in . |	-7	9	-15							20
in 0	-7	-7	20	-8	18	-7					-7		-7
in 0 <resource>	-12				21
in 0 and	9		11
in <player>						10
in <player> '						10
in <resource>	7				-9	6
in ?	7
in _ '						10
in _ 'll	7
in _ 0	10	-7	-9						-8				16
in _ <player>												7
in _ <resource>					26
in _ ?	9	-7
in _ a	14	-6
in _ affirmative		6										7
in _ and	12	8				-11
in _ badge	-7										17
in _ basket					11
in _ bath	10								-6				6
in _ but	-7	12	-10	8
in _ chips	-14										21
in _ country	14	-7
in _ english	-13					14
in _ fight			-10	11
in _ for	-15		27									-7
in _ game	14		8			-12			10		-10
in _ garden	16			-11
in _ head	12								-9
in _ hopper													6
in _ hour		8	-6						8
in _ house	26				-18				11				-9
in _ i			-13			9
in _ is	14	-10
in _ it		-20			7				24
in _ kitchen	13
in _ last	-18	-21	30
in _ letters	9
in _ life	8
in _ message	17	-8										-9
in _ middle	11
in _ minutes	-11	11							7
in _ negative	-8	-8	12									8
in _ no	-15		28	-8
in _ of						7					-7	19
in _ old	13
in _ other		-12	16
in _ oven		10										8
in _ own	7					-9
in _ place				9							-11		8
in _ please										-6
in _ pocket					8
in _ post									7
in _ real	18	-8
in _ row	10
in _ same	8
in _ sea	6		9
in _ sense	11
in _ shed	-6											12
in _ shop						6
in _ shower	8								-8
in _ so		12		-9
in _ tally	-8	-7	10	7
in _ the	23	-6	-16	-6
in _ third		-10	-9	21				-6
in _ this	-7	7
in _ thread	7		-9			7
in _ to	-12	12			9
in _ towel	-8										23
in _ two	7
in _ undefined	-16	32	-16		6			14	-9
in _ until										7
in _ way			11
in _ window					12
in _ words	15	-13					7
in _ years	-9	7				7
in _ yes		7
in _ |	-7	37	-11		-8			-8		17	-12	-6
in a	33		-8	-6					-6	-10	-9
in a real	9
in a row	10
in advance	-10		13				6
in all	-14			17
in an		9	-7						8
in an hour	-8	10							9
in and	-8				14
in and i	-10	10
in april	12					-7
in april and	10					-7
in as				12						-6			9
in by								12
in capital	9
in capital letters	9
in case	8
in case the			-7								8
in court					7
in court |					7
in favor	-19	33
in favor |	-13	12	7
in favour	-10	30		-14							-6
in favour and		9
in favour of			-9						8			12
in favour |	-13	24		-8
in favuor	-12	17
in for	35	-28	-9							7
in for the	25	-16
in force	7
in full					8
in i		13			-7		7
in i 'll	7
in it	14		-11	7					-16
in it |	18		-11	7					-17
in its	8		8	8	-10							-12
in its place	-10	6		10
in june										10
in june |										10
in last	7					-11							10
in last place													10
in laws				10						7
in line	12
in march	14	-9	-14							7
in march |	7	-7	-10							8
in may										17
in my	7	-23			11				-18	-14	29		-6
in my badge	-7										17
in my chips	-14										21
in my head	12								-9
in my last	-22	-18	31
in my life	8
in my pocket					8
in no	10
in one	9								7
in our			14										-9
in paragraph	-7		9
in recess	15											-9
in rule	-12												17
in rule 0	-12												17
in section	20								-9
in support	-19	28	-14
in support |	-12	22	-13
in that	-8	7
in the	9		16		-8			-8
in the affirmative		6										7
in the bath	10								-6				6
in the hopper													6
in the kitchen	13
in the middle	11
in the negative	-8	-8	12									8
in the no	-9	-10	27	-8
in the old	11
in the oven		10										8
in the post									7
in the same	8
in the sea	6		9
in the sense	11
in the shower	8								-8
in the tally	-8	-7	10	7
in the third		-10	-9	21				-6
in the towel	-8										23
in the way			11
in the yes		7
in there	7
in this	9	-22	-7	23							-7	-10
in this fight			-8	8
in this game	15
in this thread	7		-9			7
in three			8
in time		12
in two	23
in with	11	6
in your	16	-21	10
in |	-7	26	-27					9	-9	13
inactiv										19
inactive	7	-8	-7							23
inactive .	-14									22
inactive . |	-11									17
inactive _ the	13
inactive _ |	-14									20
inactive and	11
inactive |	-16									25
inactve	-13									30
inbox _ it	6
inbox like	10
inbox like it	6
incident						7
include												10
included	10	-9
included |	11	-6	-7	7
incoming	-7												7
indeed	-7					7
infinite	-8		6
infinite _ |	-8		6
inflation	12
inflation _ |	10
inheritance					8
inside						8						8
inside a	11
inspired													14
instead	-7			16	6	-7	-6			-7
instead .	-9		10		9			7
instead . |								7
instead _ undefined		12
instead _ |								7
instead of	-10			14
instead |	-8	10	6		8			6
insult	11
intended												7
interest	-14			9					13
interest .	-13								15				7
interest _ |	-11								15				7
interest |	-13								15				7
interested	10
interesting	12
interesting .	10
interesting . |	10
interesting _ |	11
interesting |	12
internet	6									15	-7
into	-11		9		11		-7					-7	-6
into <player>						14
into <player> '						14
into <resource>	7				14	-11
into <resource> |	8					-9
into _ '						14
into _ <resource>					18	-6
into _ and					7
into _ bin		-7
into _ shredder								-6	18
into _ yes		14		-15
into _ |						-9				9
into a		22	-11		-7
into a yes		14		-15
into hibernation										13
into hibernation |										8
into the	-23			7					20
into the bin		-7
into the shredder								-6	18
introduce							11
invalid												8
invest	6				11
invited										8
invited _ |										8
invoice						11
ironing	11	-6
is	35
is "	8
is .	-17		21		-7	9
is . |	-11		10			11						8
is 0			17
is <player>		-8								-9		18
is _ 0	16	-10
is _ <ballot>	19		-13
is _ <player>	8					-10						9
is _ <resource>	14				-6
is _ ?							6	9
is _ a				-11							-9	26
is _ again		14
is _ always	7
is _ and				7				12			-12		9
is _ any	10
is _ as	-11										7	17
is _ at	12	-6
is _ author				7
is _ ballot	-12	8	14
is _ but	-7				9			6
is _ by	13				-8
is _ difference	-12									14
is _ even	24											-15
is _ first	-17	22
is _ for	20	-9	9		-6		9					-11
is _ from	20				-6
is _ going			10
is _ i	-11	15							6
is _ in		-12	11									15
is _ it		6
is _ just	-10		15
is _ last	-11											9
is _ long	20	-13
is _ longer	8
is _ more	-10								16
is _ my	8	-11					8				8	-15
is _ no	13
is _ not	10		-22	12
is _ of												9
is _ on	13
is _ one								10
is _ out	8
is _ over		9						-9
is _ question	10
is _ second											7
is _ shrug				7
is _ so	-7
is _ still	10
is _ stop	7
is _ than	8			7							-8
is _ that	20											-17
is _ the								-9	10			10
is _ this	-15		20
is _ to	18	-13	-11	-8	8		-7	6			6
is _ undefined	13			-6
is _ up	13							6			-9
is _ vote	-7		19
is _ with			6
is _ you				10
is _ |	-16			11				10				13
is a	26		14	-9	-8	-8	-7	-8			-7	-11	-7
is a shrug				7
is a vote	17	-10
is about	6			8	7				-15
is all	7	17				-9		-7
is an	13		-8	-12	13
is as	-10			9				8
is at	15		-7
is available	25	-10	-6
is available at	12
is available to	15
is better	-23			11					22
is better so									7
is cast	11
is closed	-9							18
is comfy				11
is comfy and				11
is coming			10		15					-9		-6
is coming |	16	7								-9
is doing		-6		8
is done	-6							23
is due	13											-8
is everyone	12
is false	-14											15
is false |	-13											13
is for		12
is getting	10
is goodbye	-7										11
is harder	12
is harder than	12
is here		8	-7
is hereby	-22	20	-12			13			12
is in	22		-7	-7			-7			16		-12
is in the	11											-6
is in |	-15	-7								23
is it	40	-11	-9						-9
is it ?							7
is it a	11
is it to	8						-7
is it too	8
is it true	6
is leaving		-7	14
is leaving the		-7	14
is longer	11
is longer than	11
is me		8										6
is me and	12
is mine	-15				14			12	9		-8
is mine |	-9				9			12
is more	-19	10		14
is more than	-21	11		14
is my	-29	14	22							-10		14
is my first	-9	14
is my last	-11											9
is my vote	-20	7	13
is no	-12	-11	22	-6					11
is no |		-10	22	-11
is not	-12	-8									12	14
is not a	-8		-11							8	-9	24
is not an	9
is not my											10
is now	7		7
is now a	-8		13
is now longer	8
is off									17
is on	8		-9
is one				9
is only	16
is open								7
is open |	-12							13
is out	8
is over	-6							11		7	-6
is ready								9
is really	10
is right	-20											19
is that	-10							6				16
is that a												9
is that the	-12											14
is the	35	11	-22	-9	-7	-9				-11			-6
is the one								10
is there	26											-6	-7
is there a	9												-6
is there any	8
is this	26	-6	-7
is this the	12
is three													10
is thursday	7
is to	13							-12	18
is too	-9		10
is true |	-8											9
is up	-15		21	-7
is up for	-10		16	-7
is void	-14											18
is void |	-10											14
is what	-23	13		14							12
is what i	-12	17
is whether	7
is wrong				7								8
is wrong |				7								8
is yes	-34	16										28
is yes the	-8											15
is yes |	-24	19										9
is |			19		-8	8			-9
isn	12		9			7			-15
isn 't	12		9			7			-15
isn 't a	7	7	-8
isn 't it						7
isn 't the	8
isn _ a	7	7	-8
isn _ it						7
isn _ the	8
isnt									6		8
issue	8
it	9	8	6						8
it 'd	6
it 'll		18	-8					10
it 'll be	21		-9
it 'll ever								10
it 's	25		10	-7								-9
it 's <player>	8
it 's a	12		12				-7		-7			-7
it 's as												7
it 's been	-7	-12	-7						11		24
it 's broken	8								8			-11
it 's clever		-8	12
it 's got				11					-8
it 's had	-8							13
it 's in	7	7
it 's just	6
it 's long	8							8
it 's me	-17		12								9
it 's mine									18
it 's my		-7	11
it 's not	14		-8								6
it 's on	15
it 's the	29				-7
it 's true	10											-7
it 's worth	8
it 's your	-16		9
it .	-21	15	9			-6			14			9
it . i	14	-17						-7			7
it . it	-11	13	-10						8
it . no	-8		13
it . |		13		-8	10	-8			10		-9	10	-7
it :													9
it <player>	16	-12
it <player> |	14
it ?	17	-8	-11						-12
it ? right							7
it ? |	9
it _ "		-8	13
it _ 't	-11							8
it _ 0	9
it _ <player>		-8	-8		6	-6			16			8
it _ ?		10							-9
it _ a			19	-7			-7				8	-11
it _ against	-14	-9	21
it _ all	-7	7							7
it _ an				6								-8
it _ and					-9				10
it _ as	-23	17						10
it _ at	7
it _ be	17	7	-17					-7
it _ been		-14	-7						10		23
it _ better	12
it _ broken	8								8			-11
it _ by	9
it _ clever		-8	12
it _ does	-11	9			9
it _ ever								10
it _ far			7
it _ fire	-12	-8	26
it _ for	12	-18	-15					14
it _ from									7
it _ get	6		-9					9
it _ go		-9									8
it _ good	-11						15
it _ got				11					-8
it _ had	-8							13
it _ has									8
it _ have	-8		9
it _ i		-11	8
it _ if				-7					11
it _ in	23	8	-19		-7							-6	8
it _ is			10					-13
it _ it	-8	7							14
it _ just	9		-7
it _ last	18												-12
it _ law		13	-8										7
it _ legal	-8											9
it _ like					8
it _ long	11							8
it _ make	-14	13		7
it _ me		-11	10									18
it _ mine	-16	13							25		-10
it _ more	6
it _ much	11		-10
it _ my	-14	16	12				7	-10	-17		-7
it _ next	7
it _ no	-10	-17	26									9
it _ not	-18		17	-9							10	9
it _ now	7	-10	6
it _ of	-9				14				9
it _ on		10
it _ only	17
it _ pass	11
it _ quite											9
it _ right							7
it _ roll	8						-6
it _ rule	21	-9	-8
it _ since													6
it _ so			-8			6			14
it _ still	7
it _ that		-16	13		-7								21
it _ the					-9	-7		23	9		-7	-6
it _ then	8
it _ this		7	-7				7		6
it _ three									11
it _ time	-13				13
it _ to	21				7				-9
it _ true	21											-17
it _ two	12		-7
it _ undefined	15	12	-15		-8		-7	-16	24	-11	-7	-8	-8
it _ up	11							-10
it _ very	-15	7	10
it _ vote		8	-9	-6				13
it _ voting		-10						16					12
it _ we	-11	7		8
it _ what	-11	17	-6
it _ with	14		-7						6
it _ worth	8
it _ yes	-12	17
it _ you	7	-8							-7		9
it _ your	-17		9
it _ |	-8		13						16		-8	7
it a							10		-7			7
it after	12		-8		9
it again	11		-7
it all		-7				13
it an	-16			19
it and												8
it and i	-7							12
it applies	11
it applies to	11
it as	20			9				-11				-8
it as my		-8		10
it at	11		-10
it back	-9								22
it be	-16	12	10										12
it be law	-23	21											8
it before		-14						12	9
it before the								14
it bot	-8							-10	22
it bot |	-8							-10	22
it but	-6	9							7
it can	-10	11						-8	10
it closes	20	-16
it comes	9
it costs	12				-8							8
it counts	-11											19
it depends	7
it did						7
it does	-21		13
it doesn	8
it doesn 't	8
it down	-20		8	10	-7			-6	13
it down |		-7	14	-7					9
it dropped	-7								10
it dropped |	-7								10
it enacted	-19	11											24
it enacted that	-9												18
it ever	15							-7
it fails			8
it false	10											-8
it false and	9											-8
it first									11
it for	-25		18	-18				11				11
it four	-8	-8	13
it from									21
it from the									21
it gets		13	-6
it gets my		14	-6
it gives			6
it goes			-6					16
it goes to								7
it goes |			-6					17
it has	22	14	-11		-9			-12				-11
it has been	10
it has my		21						-7	-14
it i	-26	19	-7						7		10
it if	7
it if i	8
it if you						6
it in		10								-7	13	-7	8
it in the		7										-7	6
it is		20		-13
it is my	-15	14					12
it is not	-6										8
it is only	6
it is |	-12		10			7		-7				9
it isn			7		7				-11
it isn 't			7		7				-11
it it	-9							7	9
it just	17								-10
it looks					7
it makes	12
it must		8
it my							9
it needs	18							-7
it never	-12					7
it now	35							-9				-12
it now |	17	8										-12
it off	-12							-9	24
it off the	-8							-8	21
it on		-7			13				9
it on the									10
it one			6
it only	21		-10
it or					13
it out	-17	-12	9	13	9			-10	23		-12
it out of	-12				14				9
it out |	-7	-8	14	15							-9
it over	6
it pains	-12											14
it pains me	-12											14
it pass	20	-9
it pass |	17	-9
it passes			-10					14
it properly	9
it retracted	-10								12
it said												14
it says	13
it shall	-14		23
it so	-20	13		14
it so |	-9			14
it sorry									11
it stands	-10							10				10
it stands |	-11							11				10
it still											9
it take	9
it take to	7
it that			13										-11
it the	-8	13
it though	-14	13
it to	-10	-13	14			-8	-7	35	-21
it to <player>												10
it to a	-7		14
it to roll	8						-6
it to the	-20	-7						32	-18
it too	15
it true	6
it turns		6
it turns out		6
it twice |	23	-17
it two	6
it up		-8						17
it up |												6
it was	8		8								11	-9
it was a	-10		6								18
it was the	17
it wasn	8											-6
it wasn 't	8											-6
it which	-20	21
it which is	-20	21
it will	-24	23	-10
it with	-8	-13	27						-7
it with fire	-14	-7	21
it with me	15
it won	-8			10				9
it won 't	-8			10				9
it would	18					-8
it would be				6
it wouldn						9
it wouldn 't						9
it |	-8	19				-7		-7	21		-6
its		10	7			-7				-7
its _ a									9
its _ i	-15	14			10
its _ on	21								-7
its _ |	-14	12	10		-12
its a			21					-8			-11
its author	-11		10
its author |	-12		11
its not										-7	25		-6
its own	-15	13	-9				12
its place	-10	6		10
its place |	-10	6		10
itself	-6	-6	14		7			8
itself .								9
itself . |								9
itself _ |								9
itself |			10					9
ive	21
ja	-11	26	-12
jam				9
january	13
jars		13
job	9						-9				6	-7
job _ |	7				6
jobs											9
join	-11	32	-15
join the	-28	36	-13
joined	7	-19		8							12
joining	-14	10	12
joining the	-15	14	8
joke	11		-6			6
jokes	14	-6											9
joking	23					-17
joking .	23					-17
joking |	23					-17
judge	15	-11			-9							7
judge .	-10											16
judge . |	-15											19
judge ?	6
judge _ a							11					-11
judge _ but	7
judge _ false	9
judge _ i	14
judge _ it	10
judge _ |	-12											23
judge is		-8										12
judge me	14
judge me but	7
judge ruled	9
judge ruled it	9
judge |	-10											15
judge/	27	-9	-9	-6					-6			65
judge/!	25											-12
judge/'						-7
judge/'ll					13
judge/'m	13					8						-11
judge/'re												10
judge/'s	29		-8				-6					6
judge/'t												25
judge/'ve	8				7							8
judge/*10	-11											15
judge/*2	-12											21
judge/*3	-7		-8									20
judge/*4	10				-6							19
judge/*5	17	-12	-14	-10	-11	-8	-14	-14	-10	-11	-7	42	-9	-6
judge/*6	25	-17	-13	-7	-7	-9	-8	-10	-11	-10	-10	36	-8
judge/*7	27	-9	-9	-7	-7	-7				-7		29
judge/*8	8	-6	-8									27
judge/*9	-9											34
judge/.	12	-8	-9									58
judge/0		-6	-7		-11	10						18
judge/:	-40											52
judge/;	-6						7
judge/<player>	-9	-9	-8				-6					32
judge/<resource>	-6				14	17						-10
judge/?	52											-34
judge/a	17	-7	-6				6					16
judge/about	13
judge/accordingly	-8											10
judge/address	19											-8
judge/adjourned	8
judge/after	12
judge/against	-22											27
judge/all	18											-8
judge/allowed	-10											16
judge/also	-18											20
judge/am	33											-20
judge/an	11											6
judge/and	-11	-7	-7									41
judge/another											6
judge/answer	-22											36
judge/any	13
judge/anybody										9
judge/anything	15											-7
judge/appeal												11
judge/appealed	15											-9
judge/archive	6
judge/are	15
judge/argument	7
judge/arguments	-13											20
judge/as	-11	-10	-9	-8							-8	44
judge/ask	17											-10
judge/at	28											-12
judge/back	-8					8				-6		18
judge/ballot	-10											18
judge/bang												11
judge/bangs	-13											16
judge/be	10					8
judge/bear	7
judge/beautifully	9
judge/because												7
judge/bed	9											-8
judge/before	-10											16
judge/being												8
judge/bench							18
judge/borrowed						8
judge/both	21
judge/bought						11
judge/briefs	14
judge/broke	-14											17
judge/but	-11		-9			10						19
judge/buy					14							-14
judge/by	21
judge/cake	-8											14
judge/call	-20											23
judge/caller	-6											11
judge/can	15						-6					9
judge/cannot					-10	9						7
judge/cant	-14											16
judge/case			-7									15
judge/charged	-9											13
judge/claim			-9									16
judge/close	6
judge/closed	-12											22
judge/come	-7											10
judge/coming	14											-9
judge/complaint	-14											16
judge/could	10
judge/counsel	13
judge/count	-28											36
judge/counts	-22											31
judge/court			-7		12		11					8
judge/d0	-19						30					-15
judge/dare	-10											12
judge/day	-9											15
judge/days	-13											20
judge/deadline	-10											12
judge/decide												7
judge/decided												11
judge/decision												15
judge/deliberating	8
judge/dictionaries	11
judge/did												14
judge/disagree	7
judge/dismissed	-7											18
judge/do	12											8
judge/does	-8				7							12
judge/doesn												11
judge/dog												13
judge/dont												6
judge/down	-27									8		31
judge/draft	11											-8
judge/else										11
judge/email												9
judge/emoji	-12											14
judge/empty	-19											21
judge/end	8
judge/enough	11
judge/even	10
judge/everybody	7
judge/everyone												7
judge/evidence	19											-8
judge/exhausting	14											-9
judge/exhibit	13											-8
judge/expect	7
judge/false												23
judge/final	-7											14
judge/find		-6				-6						21
judge/finds	-20											26
judge/fine	-19											23
judge/first	14											-8
judge/flase	-23											30
judge/follow	21											-16
judge/for	16	-9			-7	-7						13
judge/found	9
judge/from										-7		17
judge/full	19											-11
judge/further	7
judge/game											-7	12
judge/gavel	-7											19
judge/get	28											-15
judge/gets	10
judge/give	8
judge/go	-19											24
judge/going	28											-17
judge/got	19											-11
judge/guilty												19
judge/had												15
judge/half	12
judge/happened	-12											16
judge/harder	9											-6
judge/has	-8											25
judge/have	22											-7
judge/haven	14
judge/having	-24											31
judge/he	-15											16
judge/head	17											-13
judge/held	15
judge/help	16											-11
judge/hold	-19											26
judge/holds												13
judge/hour	9
judge/how	9
judge/i	22	-7										23
judge/if	20											-10
judge/illegal												6
judge/im	14											-7
judge/in	10	-15	-8			-7				-6		19
judge/invalid												9
judge/is		-8	-7	-6								38
judge/it	15	-12	-10			-6	-7	-7	-8	-6		33
judge/its	-13						21
judge/itself					9
judge/ive	10
judge/job	11											-6
judge/judge					-8							11
judge/judged	6
judge/judgement												7
judge/judging					9
judge/judgment												17
judge/just	18											-15
judge/kindly	15
judge/know	13											-9
judge/last	17					8						-13
judge/law												11
judge/leaning	9											-6
judge/leg	-9											14
judge/legal												14
judge/like	-9											11
judge/lol												6
judge/long	11
judge/loophole	-10											15
judge/lower	-11											14
judge/made	9
judge/mail	-19											20
judge/may	25											-9
judge/me	48	-7	-10		-8		-6					-10
judge/mean	12											-7
judge/means	-6											16
judge/meanwhile	-16					15	8
judge/meat	9											-7
judge/midnight	-16											25
judge/mind	15
judge/mine	10
judge/month						10						-8
judge/more	9					9
judge/move							7					12
judge/much												8
judge/must	-22				8					10		12
judge/my	21	-10	-10	-7	-7	-9					-6	26	-6
judge/need	19											-8
judge/never	-18											22
judge/next	-11											18
judge/nice	-11											14
judge/no	-15		-24	-7	-11		7					42	-6
judge/nobody						6
judge/nope												14
judge/not			-9							-6		25
judge/noted	20											-12
judge/notes	20											-13
judge/nothing	-12											17
judge/now	22
judge/numbered												9
judge/of	8	-11				-10						19
judge/off	-16											23
judge/old												13
judge/older	-14											16
judge/on	16	-8	-7		-6	-7	-7	-6		-9		23
judge/once	17											-9
judge/one	35		-9		8		-6	-6				-8
judge/open	6
judge/opinion	-6											12
judge/or	24											-17
judge/oracle	-10											13
judge/order	10											-13
judge/ordered	-15											19
judge/other	18
judge/out	8									6		9
judge/own	-25						12					21
judge/pains	-9											14
judge/parties												7
judge/pass												10
judge/passed	-7											8
judge/pay												9
judge/payment	-7											12
judge/plainly												6
judge/play	-7									8		7
judge/player	-19											13
judge/please	52	-6			-8		-9	-7				-23
judge/pls	31							-10				-9
judge/point	9
judge/points	-11											19
judge/previous	12											-10
judge/pronounce	-13											15
judge/proposal	-8											13
judge/purchase	-9											13
judge/purchases					13							-12
judge/put	10											-7
judge/question	11							-11				8
judge/read												17
judge/reading	20											-7
judge/real	13											-7
judge/reasons	-11											12
judge/recess	15											-9
judge/return	-7											8
judge/returning	10					9						-9
judge/right	-17											23
judge/roll							10
judge/rule												30
judge/rulebook	9
judge/ruled	14
judge/rules	-21											28
judge/ruleset	7
judge/ruling			-7			9						12
judge/s	12					-7
judge/said	-9											12
judge/say												17
judge/says	-20											27
judge/scam	-8											13
judge/second												7
judge/see	7											8
judge/seen	15											-9
judge/sell	-17											20
judge/send	30						-6					-10
judge/side												6
judge/silence	10
judge/since												7
judge/slow	20											-15
judge/slowly	16											-12
judge/smoke	6
judge/so	-11	-8							-6	-6		37
judge/somebody	14											-8
judge/someone										11
judge/something												6
judge/sorry										8		10
judge/stands	-14											23
judge/start	-10											12
judge/statement	-16											22
judge/still	27											-9
judge/stop	21											-7
judge/submissions							7
judge/sunday	-7											10
judge/take	-10									11
judge/taking	27											-10
judge/tea	-13											19
judge/tenderiser	9											-7
judge/text	-7											10
judge/thank	8
judge/that	7		-7		-7							30	-6
judge/the		-6	-8									48
judge/their	-11											14
judge/them	17											-8
judge/there	-8											12
judge/they												10
judge/think	-18											16
judge/thinking	6
judge/this	15		-7	-7					-8		-7	11
judge/thread	9
judge/three	7
judge/through	-12											14
judge/till	10											-9
judge/time						9
judge/timestamps	13
judge/to	20	-8	-10					-6			-8	12
judge/transfer	-9											17
judge/true												20
judge/try												9
judge/ture	-17											23
judge/twice	-15											19
judge/two			-6				-6					19
judge/u												10
judge/undecidable	-16											21
judge/undecided	-13											16
judge/under	15											-7
judge/until					9							-15
judge/up	10					-7						8
judge/upheld												8
judge/ur	18											-7
judge/valid												7
judge/vehicle												6
judge/verdict			-6									12
judge/void												15
judge/vote	-19											28
judge/voted	-16											17
judge/wait					10							-8
judge/want	6
judge/wanted	7
judge/wants	16											-13
judge/was	-19											35
judge/wasn	10											-7
judge/water												6
judge/way	22											-10
judge/we												11
judge/welcome	13											-6
judge/well	-14											15
judge/went												7
judge/what	-14				-7							24
judge/whatever												6
judge/whether	25											-16
judge/which	17											-6
judge/while	12											-8
judge/who	10
judge/wig							10					8
judge/will	28											-12
judge/wins	-10											12
judge/with	18		-7
judge/within	-11											12
judge/work					9							-8
judge/working	-11											17
judge/would	7
judge/written	9
judge/wrote	6
judge/yep	-13											18
judge/yes		-12										24
judge/yet	19											-17
judge/you	14		-7		-9		-7					20
judge/your	-7											15
judged	6
judgement	-7	12										7
judges					-11	-9							30
judges _ |	16
judging					9
judging by	7
judgment			-9									16
judgment _ |	20											-21
judgment is	-11											14
jumps	7
jumps .	8
jumps . |	8
jumps _ |	8
jumps |	7
june										19
june .										12
june _ undefined	-9									17
june |	-12									24
junk	13		-6
junk folder	13		-6
jury		-11	19					8	-7			-6
jury _ out	15
just	21											-7
just _ 't			10
just _ <player>	-10	-12	12		11
just _ a	8
just _ from	-7	10
just _ me	-20			13						21	-7
just _ my	7
just _ so			-6
just _ that		-9		9
just _ the	-11		9		-7	17
just _ this											7
just _ to		8	-10			7
just _ up		8
just _ |	34	-17						-7		-11	-7	-12
just a	12
just because	13
just count	-9			12
just count me	-9			12
just for											7
just noticed			9
just spotted	-11		14
just spotted the	-11		14
just to	13
just yet	7
karaoke	20	-9	-6
karaoke |	18	-9	-6
keen	-9		16
keep	32	-23	-17						-10	19
keep _ <resource>	7				-8
keep _ chair	-12									12
keep _ seat	-12									8	10
keep _ up	17	-10			-10					9
keep _ with	-12				10					7
keep my	-14				-8					23
keep my chair	-12									12
keep my seat	-7									11
keep the	16	-6		8	12				-9
keep up	-16				9					12
keep up with	-12				10					7
keep your	17		-8
keeping	21
keeps	-6	-7	-6							-7	30
keeps _ |											15	-8
keeps the												9
kept		-10	8		7					-8		6	-8
kept your						8
kettle	18
keyboard	13	-10
keyboard .	-7		9
keyboard |	-7		9
keys											16
kick	-11							26	-7
kick _ the								13
kick off	-9							27	-7
kick off the								13
kicking								13
kids	7					8
kill	-19	-17	14					-6	33
kill _ with	-14	-7	21
kill it		-9	13
kill it with	-14	-7	21
kill my		-6	-6						18
kill the	-7		15
killing		9						-8
kind	7	11	-9
kind .			-8		9
kind . |			-8		9
kind _ |		15	-18		7
kind of	-7		9						7
kind words	11								-7
kind |			-9		7		7
kindly	-15	9	9						-7			-6
kindly .					10			7
kindly . |					10			7
kindly _ me											8
kindly _ my	-25	20	8	-6				-9	11
kindly _ |					10			7
kindly move						6					10
kindly record			8
kindly record my		-7	10
kindly stop	7
kindly treat									10
kindly |					10			7
king	-24		12								18
kitchen	9									6
kitchen _ |	10	-9	12						-8
kitchen table	14								-8
kitten	8							-8
knee	-18			6						17
knew	20								-10
knock	-9								16
know	14	-7	7	-9								-6
know .	13
know . |	26	-9
know _ 's	9
know _ good							13
know _ i					7				7
know _ the	14											-9
know _ you	-8		7					9
know _ |		-10	11								16
know a	-8						12		10
know a good							13
know how						7
know i											6
know if	22		-7									-9
know that	8
know the	8
know what			12
know when									9
know when i	-8								9
know where	-7							9
know |	11	-6	10
known	7	-10	12			9
ladder		11	-6
ladies								11
lads		-11		7						-8	15
lads |		-9		8
lady							7
lambing	-14	12								10
land	8		-6
landed		6	7							6
landed on			10
landing	-7	8
landlord			7
lane		13
language	15	-11
laptop	12
last	12			-7	8							-7
last <resource>	-31				41	-8
last <resource> is	-11				17
last _ 's							13
last _ and	17		8			-6
last _ before	-10									15
last _ but	10										-8
last _ for										16
last _ gets													10
last _ i	25	-6				-9			-7		9
last _ in					9
last _ is	-11				17
last _ of										10
last _ was	-11	17
last _ went	14
last _ |		16	-15			10				-8
last and	-9	9
last message			6
last month	12		6		-7	9
last month and	15
last night	6								12
last night |									8
last one	10	9	-12						-6	7
last place	6										-9		17
last place gets													10
last sentence			7
last spring	9
last time	26				-7
last time i	25
last week							11
last week 's	-9						13
last week and	7
last week |						8
last year	29		-10							-8
last year |	23		-10							-8
last |	10
late		21				-6
late . |	-9											7
late _ the						7
late _ undefined	-12	7	11
late _ |	7
late |	-13	6	11
later		-6	7		14	8				-8
later .			-6		10
later _ undefined			12
later _ |	14									-7
later |	8		6							-8
latest													8
laugh			-6
laughed			9		8
laughed at			9
laughing	-9								12
laughing |	-10								13
launch	-12								11
launching	-13							19	-6
launching _ vote	-11							14
launching the	-13							19	-6
launching the vote	-11							14
law	-13	24	-11					-8	10	-6	-6		11
law .		10	-17						14
law . |	-15	13	-8						15
law _ no	12	-14							7
law _ |	-14	20	-9						8
law i												9
law that													12
law |		12	-18						13				12
lawful						7
laws				9						7
laws .	7
laws |	7
lawyer	25			-9
lawyer .	13					-7
lawyer . |	13					-7
lawyer _ |	13					-7
lawyer |	18					-7
lay	-18	12											17
lead	-8				8							8
leader		-8	7
leading	12
leaflets	8					6
lean	10
leaning	19
leaning _ but	16
leaning true	6
leaning true but	6
learn											12
learned	-6			7
least	6								7				6
leave	19	-15			-6			-9		14
leave .	-13	8							10
leave _ absence	-12									24	-7
leave _ game											12
leave _ out	6
leave _ the	7
leave _ with	15
leave _ withdraw	-9								12
leave _ |									10
leave for	13
leave from	-12									19
leave it	19
leave it with	15
leave my					8
leave of	-12									24	-7
leave of absence	-12									24	-7
leave the	16	-9	7					-11			7
leave the game											12
leave to	-12								12
leave to withdraw	-9								12
leave |	-10	8							10
leaveing	-15										17
leaves											-8	13
leaving	8	-13	8			-6				-7	18
leaving _ game	-16										24
leaving it	9		-8	7
leaving the	-10	-7	11								21
leaving the game	-16										24
ledger	9
leeks								-7
left	13	-9				-12
left _ |	-15			8				8
left a	9
left to	-7		12
left |	8					-9		8
leg	-13		7									14
legal	10	-7							-6			12
legal .	-24											27
legal . |	-17				7							16
legal _ |	-7											15
legal |	-24											28
legislative													8
lemme			-8		13
lend		14				-8
length	21	-10
length _ |	7
length of	15	-8
lent			-6	6
less	-11	12		13					-9		6
less .											9
less . |											9
less _ |											9	7
less |											9
let	-10	14	-20	-10			16	15		-6
let 's		18	-13	-11				9
let 's have	-7							15
let 's see	-9						14
let 's vote								9
let <player> have	7
let _ be	-32	18				9							20
let _ do		14	-11
let _ fly							14
let _ have								14
let _ know	17		-7
let _ leave	7
let _ never	-9					7
let _ not									13
let _ pass		7
let _ people	-9							16
let _ record	-12	11					6
let _ see	-11						19
let _ sleep	11
let _ start	17							-9
let _ vote		-10						7
let _ voting								8
let it	-29	20	-7										18
let it be	-23	19											14
let it pass	6
let me	33	-10		-6		-7		-12				6
let me sleep	11
let me start	12
let that	-6										15
let the	-32	11					9	27	-8
let the people	-9							16
let the record	-12	11					6
let the voting								8
let you	14		-7
let you know	12		-6
lets	-31	14	7					22
letter							9
letters	-11		28
letters .	10
letters . |	9
letters _ |	8
letters |	10
letting		7
level	20	-10	7
levy	-15	-13	17						10				17
lgtm		14
library									-8
licence	-11		8						11
licence _ |	-11		8						11
licked	-10						9		6
lie	10		-10
life			-8	11
life 's	-9			12			7
life 's too	-9			12			7
life .	16	-8
life . |	17	-8
life _ too	-9			12			7
life _ |	7	-8					-7				13
life |	9
lift	8		-8
light	-29	15	13	-6				9		9
light _ me	-17	19
light _ the	-10									14
light _ |	-8	7
light from	-16	18
light from me	-15	18
lighthouse		13
lighthouse _ |	-13	11
lighthouse tax	8
lights	23		-12
like	10	-12
like .	-8										19
like . |	-8										19
like 0									13
like <player>	-11	-9	9									12
like _ 's	6
like _ <player>	8
like _ a	8
like _ and	11
like _ buy	-7				10
like _ for	10		-7
like _ i	-14		10		7					6
like _ in	-7											12
like _ know	16
like _ purchase	-7				11
like _ |		-8	-7			7				7	12
like a	31	-7
like i	-7				8				11
like it			-8
like it 's	6
like my	6								8
like that	7		8
like the	-14		7	9
like this	10			8
like this |				10
like to	-14		-7		17		-6						14
like to buy	-7				10
like to know	16
like to purchase	-7				11
like |											18
likes	-11		10						11
likes it									12
limit on	6
limits	8	10			-15
line	19
line .		11
line _ |	9
line |		11
lines									14
link	19		-11
lions		-8	11
list	10	-11	-16			-6			13	15	7
list .	-12		-6						13		17		7
list . |			-6						8	-10	18		8
list _ a	11									-6
list _ as	-22									31	-7
list _ the	13
list _ undefined	10								13				-12
list _ |	-11		-6		9				7	-11	16		7
list has	10
list me	-21									31	-7
list me as	-21									31	-7
list price	-10				14
list price |	-10				14
list |			-7						20		14		-7
listed	10
lit	18							-11	-10
literally	7	-10	11	-10
little	9		-9				7
live	-27	-18	7		13			28
live _ the		-7		12
live _ |					10			9	-7
live with	-13			12				11
living	9
llama									7
loan	12	-10
loans	-7												10
lobbies	-6							11
lobby	-13	13	14
lobby _ |	6		9
lobby |			8
lobbying	13		-6										9
lobbying me	10
lock	-8							9		8
log		-15	12	19
log _ abstention				8
log _ as	-10	-9		17
log _ |	-9	-8	12
log an				9
log an abstention				8
log it	-9	-13	10	11
log it |	-9	-8	12
log me	-10	6		12
log me as	-9			13
lol	26	-8		-8	-7	8					-10
lol <player>	-7	-9				16
lol _ undefined	32	-10	-11	-7
lol |	32	-10	-11	-7
lone	-9		16
lonely	-9				9
long		19	-16	-6		-8	-7						-7
long _ i	-6											10
long _ thanks											15
long _ undefined	18	-10
long _ |		14		-6				15		9		-15
long and	-12	16	-8								14
long and thanks											15
long enough	-16	13	-9					18
long enough |	-10							18
long think	-12	8							8		10
long |	25	-12
longer	9	-12							9
longer _ my	6
longer _ the													7
longer _ to											8
longer than	9	-7						7
longer than my	7
longer than the													7
longer wish	-9								13
longer wish to	-9								13
look	13		-8		-9		14		-10
look .										9
look _ <player>	-20	10					18
look _ it	11
look _ the	7	7	-7						-11
look _ your												6
look _ |	8
look at	14	11							-12
look at it	11
look in			6
look it	17				-7
look on	-11	13
look |										9
looked			6	8
looking		-11	8
looking _ |		-10		7		9
looking for	12	-6
looks	9		-15		13	10
looks _ the	12
looks _ |	-11	16	-7			12
looks like	19	-10	-9		14
loophole												11
loophole is												14
loophole |			16			-10
lose					11	-10					8
lose .												7
lose _ <resource>		10
lose _ |	14
lose |												7
losers	-9							12					8
loses	-15												21
losing	-19	9			11						12
losing side	8
lost		8				10
lost _ bet						9
lost _ thread	-10	13									9
lost _ |		-13							15
lost a	-7	6
lost my	17
lost the	-18	18				8					6
lost the thread	-10	13									9
lot	16		-23	9	16	-8			-9
lot .	-8				6			11
lot . |	-8				6			11
lot _ work	14
lot _ |	-14	-8		7				9	7
lot of	20		-17
lot of work	14
lot to	16							-6
lot |	-12							10
love	-9	9	19		-7
love _ all	-16		9								12
love _ |	11		10								-6
love the		14	-14
love to	10
love you	-15		9								12
love you all	-8										12
lovely	10
lovely _ <player>	-15	7						7
lovely _ see		10
lovely _ |	16	-7	-6	-9							7
lovely but			12
lovely to	12	8	-8
lovely to see		10
low	14	-9	8
lower	19	-10								-11		11
lower numbered												9
lower |	12	-7
luck			-12		-8		22
luck _ the	11		-10
luck _ |	13
luck and	-9						13
luck with		7	-7
luck with the		7	-7
lucky	-7						15
lunch	7		-9
lunch .	8	7	-8
lunch . |	23	-9
lunch _ |	16	-10
lunch |	8	7	-8
m0	18									-8
m0 _ undefined	8
m0 |	8
machine							8					9
mad	17				-7	-9
madam					7
made	30	-12		-7		-12
made _ my	8
made a	7
made me	11	-7		-6
made my	10
made the			12
made up	12		-8
made up my	8
magic	11
magnificent _ |		6	8
mail	7										-7	13
mail .	-9							10		8
mail client	8		9
mail was		14	-6
mail |	-9							10		8
mails	22		-9
majority		12	-9	-10									11
majority .	6
majority _ |		13
majority |		-7											11
make	-10	17			-14				-9	13	-11	-7
make _ a	-25	17	11	-13			10
make _ inactve	-8									17
make _ law	7
make _ so	-9	22	-11
make _ vote	6	-14						16
make a	9
make it	-22	19	9		-13		8		-9	-7
make it a	-13	7					14
make it so	-9	22	-11
make me	11	-18	-10			-10	-11			28	-7
make me inactve	-8									17
make mine	-13	17
make mine a	-9	10	8
make my		-9		19
make that	-10		15
make that a	-7	6	7
make the	-17	16											9
makes	11		11	6				-6			-17
makes _ a	-11		8		7
makes it			7		7
making		-7				11			-7		12
making it	8								-7		7
man		15	7
man .		16	-10
man . |	8
man _ |		-12	15
man who	12
man |		16	-10
manage	-8			8
managed				14
manners	11
many	12	-17		-8	7	-6							-7
many <resource>	18						-8
many <resource> |	19				-7
many _ as					17
many _ |			14		-9		-7				8
march	15	-7	-15							8
march .	-8									8
march . |	-9									8
march _ |	-8									8
march |			-10							8
margin		7
marinated								10
marinated _ enough								10
marinated long								10
marinated long enough								10
mark	-20	7	7	12	-8					17
mark _ as		6								-7
mark _ away	-10	-10								30
mark _ down	-7	10	-13	13
mark _ neutral			-7	13
mark _ present	-7			12
mark _ |		7	-6
mark it	-10	11		9
mark me	-21	6		14	-7					14
mark me as		6								-7
mark me away	-10	-10								30
mark me neutral			-7	13
mark me present	-7			12
mark |	8									10
marked	6	-9	11
marked away	8
market	8				23				-11
market .	9				6				-6
market . |					8				-6
market _ |					14				-6
market |	7				9				-6
marking	-8			10						7
marks	12					-9						9
married	-8			6									6
marvellous	7
mast		15
match		-9	10								17
match .	-14										17
match _ |	-9		12
match |	-14										17
mate		7		-9
mate .	-15	14		-7
mate . |	-15	14		-7
mate _ |		12		-9
mate |	-15	14		-7
maths	11	-10		7
matter	7	6		-7
may						-6			-7			-7	10
may "	-10	9
may _ a	8
may _ as	-13	6	12
may _ have	-16						8	12
may _ it	-7	-10		18
may _ more	-8												11
may _ my			11
may _ the	14
may _ to	11
may _ well	-15				16
may _ |	-10									10
may as	-14				16
may as well	-15				16
may be													18
may hold	-9												13
may hold more	-8												10
may i	-10						7			8
may not							10	11				-9
may the	-15	11									8
may yet	7
may your	13
may |	-12									18
maybe	17							-6
maybe _ undefined	7							-7
maybe |	7							-7
me	-10	8		7						15	7
me .	-11	16			11					-7			-7
me . i			-8
me . the	-8									8		13
me . |	6		6		13							-7	-8
me 0	20												-7
me 0 <resource>	17
me :													15
me <player>	17				-8	-12		7
me <player> |	22				-8	-11
me ?			6
me _ "	-29	38	-18	-8
me _ 'm			-9	10
me _ 's		-16	15	7
me _ 0	10				-7	8
me _ <ballot>	-12			8
me _ <player>						15
me _ <resource>	14				31	-17	-7			-7	-7
me _ a	-9	-14	7	7	11			-6		8
me _ absent				-7						19
me _ abstaining				18
me _ after											9
me _ against	-12		14
me _ and	-17										21
me _ as	-17	12	-10	22						-10
me _ away										7
me _ aye		7
me _ but		-7		8
me _ by	12
me _ can		10
me _ d0	-15						28
me _ day	11
me _ dormant										9
me _ favour		14
me _ for		-11	-14		18					21	-8
me _ have	-8		13								9
me _ hold										16
me _ i	24		-18									-7
me _ ice										9
me _ in	-17	27									6
me _ inactive	-12									14
me _ is	-6		8
me _ it								-6				7
me _ link	11
me _ me	-10										13
me _ my	39	-36							7
me _ neither				9
me _ neutral	-12		-10	25
me _ no	-16	-12	24
me _ not	-13									11	8
me _ now	-17	11			7					8
me _ of						7				13
me _ on		-13	-12	19	-6					11
me _ one	-17	21	-6
me _ opposed	-10	-6	20
me _ over		17	-8	-7
me _ please			-8	-7						19
me _ present	-10			16
me _ quorum	-24	-8	-6	26						14
me _ so	-17	7	-9					7		7		8
me _ support		8
me _ the	-25	-10	35				-10	-9	-10	9	22		-8
me _ this	-10	-19		23						-7	18
me _ to		14	8		-16	-10				13
me _ two											7
me _ undefined	21	-6				-8			-10	-8	8		-7
me _ up	9
me _ vote	7		-10
me _ with	-8	19	-11								6
me _ yes		11
me _ yet	18			-13
me _ you						12
me _ |	-7	12	10		10	-8			-6			-8	-7
me a	-14	-14	-14		27		21	-6
me a <resource>	-21				31
me a d0	-15						28
me a day	8
me a favour	12	-9
me accordingly	-10	24	-13
me accordingly |	-10	24	-13
me after	10		-7							8	-7
me again		10
me again after	8
me against			11
me among	-19		28					-7
me among the	-21		28					-7
me an	11	-11				7
me and	-6	-7	-6				7				25
me and i	12
me anything	-9	7
me as	-24	-8	11	42	-7		-6		-6	18	-12	-10	-7
me as a			16	8						-8		-9
me as absent				-7						19
me as abstaining				18
me as away										7
me as dormant										8
me as neither				9
me as neutral				9
me as opposed			14
me as present				8
me at	-12	24	-7
me at "	-16	17
me away	-15	-10								35
me away please		-10								22
me away |	-8									15
me but	8
me but i	7
me done	-14										19
me down	-9	25	-17	8	8
me down as	-14	12	-7	17
me down for	15	9	-19	-10	18					-12
me down in		11
me down with		9
me down |		10
me finished	-9										12
me for	-25			15			-7			27
me for a	-7									16
me for my	8
me for quorum	-19	-8		21						13
me for the	-11									7
me from	-19		-9							-15	38
me from the	-16		-8		6					-10	31
me get	20	-9					-6
me i		-9			-6					-8	22
me i 'm			-9	10
me if			12
me if you	12
me in	8		-11						-9	22	-11
me in favour	-15	21
me in for	31	-19	-8
me in the	-7	-20	16	10						19	-10
me in |		27	-14	-7
me inactive	-12									24
me inactive |										6
me inactve	-9									19
me into	-9		-10	13		7
me into the		-10	-10	14		7
me it		-12	12
me more									6		-7
me neutral			-8	14
me neutral |			-7	12
me off		-8			-6				-7		17
me off the										-19	32
me on	-30	-7	-8	9						46	-8
me on <ballot>	-6
me on hold										16
me on ice										9
me on the	-25				9					29
me on this	7	-9	-17	19
me one	-13				16
me opposed			9
me opposed |			9
me out	-25		-6		-6					27	15
me out and										-7	15
me out of	-11									15
me out |				9
me over	-10	19
me over to	-8	12
me please	-8	-6			10
me please |					6
me pls							10
me present	-7			12
me round		17	-6
me says	12
me six		8
me six <resource>		8
me sleep	11
me so	7	7								-7			8
me so i													11
me start	12
me start by	12
me that	10								7		-9
me the		-18			14					-6	9
me the link	11
me three <resource>						-7
me til										13
me till	8									13
me to	-25	21	9	12	-10	7		-9		14	-7		-6
me to <player>						16
me to against	-12		14
me to for		13	-7
me to inactive	-12									14
me to neutral	-10		-7	20
me to no	-7	-7	16
me to the	-8	20	16	-8								-7
me to vote	6		-10
me to yes	-7	14
me too	7	12	-9	-10
me too |	11		-7
me two					7
me up		6	10		16	-14				-8	-6
me up a	-13				14
me up for	-10		14		9
me up with		9
me vote		7
me votes	-9
me wants	9
me wants to	9
me which		8
me with			29				9	-7	-15	-8	-9
me with a							12
me with the	-20		32	-6						-7
me would	-13		7			9
me you		11								6
me |	7	9			10				-7	-8	12
mean	22			-10		-9						-7
mean .	22										-8
mean _ i					10
mean _ |			16	-11	-6
mean it	-9	7									8
mean it |	-7	7									9
mean |	25										-8
meanings	6
means		-9	7	-9								12
means _ undefined	10		-6
means |	6
meant	21		-15
meant _ apply	12
meant _ be	-7								9
meant _ |	-18	14						11
meant by	8
meant for	-15	32	-10
meant to									7
meant to apply	12
meant to be	-7								9
meantime	-11				17
meanwhile	-28				15	16	15
meanwhile i	-24				11	17	8
measure	-13		6					7	8
measure .	-15	-9	12					7	8
measure . |	-15	-9	12					7	8
measure _ |	-15	-9	12					7	8
measure |	-15	-9	12					7	8
meat				12								-7
meat tenderiser	9											-7
meeple	-7											8
meet	11	-14				-8			9
meet _ |			-8						11
meeting								9
meh		-9	-12	18
meh .	8	-7
meh |		-9	-12	18
member		7
member _ the		10
member for		10
member for the		10
membership	-16									12	18
memory			8
ment		13
mention	11
mention it	15
mentioned		9
merely	20								-11	12		-7
merely _ |	-11									16
merely a	13											-7
merits						9
merits .						9
merits |						9
mess	19							-6	-7
message										14			-9
message .	-11										7
message . |	-7										8
message _ a	8											-9
message _ |											8
message is	8											-9
message is a	7											-9
message |	-11										7
messages											7		10
met	-10								14			8
met _ |												9
mid		17
middle			-7	17
middle .	9
middle _ |				6
middle box	-12			19
middle |	9
midnight	-8	-10	11	-6					-7			22	8
midnight .	-6											10	12
midnight . |												7	12
midnight _ |	7								-6				11
midnight means												9
midnight |	-11											14	12
might	36	-17	-9	-7		6		-7
might _ a	15				-7
might _ might	7			-7
might _ the	7
might _ |						11
might abstain	7			-7
might abstain might	7			-7
might be	8
might get	8				-6
might get a	8				-6
might not	14			-8
might not |	6
might vote	-9					11
might withdraw	8
miles	14
miles _ |	14
milk											7
milking	11	-14					9
mill		13
mind		-14	11		-6			-7
mind .			-10	9
mind . |			-9	9
mind _ |		-8	7
mind i									11
mind the	23	-13	15						-16
mind up				-6
mind |			-8	9
mine	-17	14							21	-8	-10	-7	-7
mine 's		7	8
mine 's a	10
mine .	12		-14			-7
mine . |	8		-14			-9	7	6
mine _ a				6		6
mine _ an	-18	7	8	9
mine _ for	-8	13	-7
mine _ i	11		-8						17		-7
mine _ the	-16		15						7
mine _ |				-10		-9		6
mine a	-9	10	8
mine and	-17	10							26		-11
mine for	-13	6		6		11
mine from								11
mine to	-24		10	14		8
mine to an				10
mine |		-7	-12		6	-8			19
mins	20		-8
minus	-19	-8	16	9	-7	7
minus one	-18		27
minute	10	-21	-9	17	6						-6
minute .								8
minute . |								8
minute _ |								8
minute i	10
minute |								8
minutes	15	10	-8			-6	8	-7		-6
minutes .									8
minutes . |	7
minutes _ the		9
minutes _ |	12
minutes |									6
mislaid	15
mislaid my	15
misread		12	-7
misread the	-17	20
miss		14
miss _ |		11
missed _ |	8
misses	9		-11										7
missing						9
mistake			8
mistake .	8
mistake |	9
mistakes	6
moat		10	-7
moat .	-10	14
moat |	-10	14
mock			-10	7
mode	-13									27
moment	10		-7
moment .	6
moment . |	12	-7
moment _ truth	-11							16
moment _ |	12	-7
moment of	-11							16
moment of truth	-11							16
moment |	7
monday		8		8
monday .				13									-7
monday . |				13									-7
monday _ undefined	-7												9
monday _ |				13									-7
monday and	7
monday |				11
mondays													7
money	6				9				-6
money .					7
money <player>						6
money <player> |						6
money _ |	-7					6
money |					7
monopoly			8
month	11	-11		-8	-7		-6	-8		25	-12	-8
month .										12	-7	-6	12
month . |						6					-6	-6	14
month _ i									14
month _ |	13							-8			-7	-8	12
month and	18
month i	-12		9							9
month so									14
month |										15	-7	-6	12
monthly .	7
monthly . |	7
monthly _ |	7
monthly |	7
months	-7	11
months _ |		11
moon	-9												9
more	20				-7		-6
more .	-11										14
more . |										8
more <resource>					11
more _ about	11							-7
more _ and	41	-19	-13					-7	-8
more _ for		21	-19
more _ i	-20		19					6			8
more _ it	-12	-6			8						7
more _ ten													7
more _ than	9			7
more _ the	-33	18	17
more _ you		8
more _ |	18	-10			-14	-7			9
more aye	23	-17
more edits	-10							17
more for	-29		23
more for the	-29	8	19
more of											7
more often	7
more pun	26		-19
more than	-16			12	-10	-10							21
more than ten													7
more time						10
more |	-19										21
morning	6		17	-6			-9
morning .	23		-10				-9
morning . |	14		-7
morning _ |	27		-12								-6
morning all	7	-7			10
morning all |	13
morning and		7						-7			7
morning so	-9
morning |	23		-10				-9
most	9	-10		14					-7
most _ the	6
most _ |								8
most of	8
most of the	6
mostly	12
mother	13		-8
mother .												6
mother . |	-9											7
mother _ |	-8											6
moths	-8				13
motion	-20	13		-10		-8			18				21
motion .	-11	24	-11						7
motion . |	-10	19	-8						8
motion _ the	12		-7
motion _ |	-21	25	-10					-7	14
motion |	-18	22	-13						7
mouth			8
move	-27				-11			15	-11				22
move .							9
move 0						6
move <ballot>		-7						22	-7
move _ <resource>	-6				-7	21
move _ from											10
move _ legal	-11											14
move _ to	-16		13	11				9	-6
move _ we	-6							10					7
move _ |	-10						7			13		8
move is											8
move it								7
move me	-18	7	16	10						-6
move me from											10
move me to	-13		14	12
move that	-17							9					24
move that we	-6							10					7
move the	12
move was legal	-11											14
move |	-7						9
moved	29	-7								-7	-9
moves	-8		11
moving			-14					7		9
moving house										6
moving to		-7								6
mr	-18		16
mr _ |	-12	9
much	10	-10	12		-9	-7
much _ a	13
much _ |	-20	-17	27	-6	7						8
much as				7
much work										8
muddled				11
mug											8
mum		13	-12	8		8
must				-7							-12		20
must "		10
must _ a	-16												23
must _ |	10
must be	-6								8				6
must i	12
must rule	-12											8	7
must wait		-6			12
must wear													8
must write	-12												14
must write a	-10												13
muting	12
muting this	10
my		11
my #	-8							9	12
my # 0	-8							9	12
my 0	-23	-12	-12		-7	-7		22	35		-8
my <ballot>	-30	-23	-24	-10	-9		-7	44	37	-8	-10
my <ballot> is	-11							13	13
my <ballot> to	-8							17
my <ballot> |								14
my <resource>		-7			16	21	-6				-6
my <resource> are	-8					6
my <resource> for					17	-8
my <resource> into					16	-10
my <resource> to						7
my <resource> |						10
my _ 's		17	-10	-9	6		7		-9
my _ 0		-18	-13		-6	-8		16	29		-7		-10
my _ <ballot>	-22	-14	-15					26	27		-7		-6
my _ <player>	6	-7			-9	20
my _ <resource>	29					-14							-12
my _ ?			9			-7	11
my _ a				9
my _ about	8
my _ accordingly		-8	10
my _ after	-8	19	-10
my _ against	-18		25
my _ and	-32	8	16	10					-6	-9	20	-6	-6
my _ answer			-7	20
my _ are	17	8	-9					7				-10
my _ as	11	-26		12				-11	15		8		-6
my _ at	17	-15
my _ back		-7							13
my _ ballot											9
my _ before	8							7
my _ bill	13							12	-16
my _ body	-14	-6	21
my _ but	14	-9	-6							14
my _ by					12
my _ case					9							-6
my _ comes	23				-11
my _ day	15	-7
my _ down		10
my _ effective	-9									-8	23
my _ ever	-7							9
my _ first					6
my _ folder	15		-7
my _ for	-16	16			9	-11		8	-8	6
my _ friend				6
my _ from	-9	-7		7				-7	19		13
my _ glasses	-11		12
my _ go	9
my _ goes	-21	22
my _ has	-23	-9	35
my _ i		8		-13		11			-8	-10	16		10
my _ if					6
my _ im		7	-6	10
my _ in	8		-15	18	7			-8	-12			-6
my _ into	-18		12		23	-12
my _ is		-10		23		-11						11	-7
my _ it	7		-6						17
my _ judgement	-13	15
my _ last	9	-9	-7										16
my _ like	18		-6
my _ message	-6
my _ no	-9	19	-13
my _ not	-8		-8	8					21			-9
my _ now	-24	11	-11				32
my _ of		-7		11				-11	11	-11	12		-9
my _ off											9
my _ officially													15
my _ on		15	15		9			-9	-14		-7	-11	-6
my _ one	13								-6	7
my _ out	7								-11
my _ over								10
my _ permanently											10
my _ please		26	-20
my _ proposal													11
my _ read	-13	-17	26
my _ right	-8										7
my _ rule	-9							14
my _ says	17	10		-8						-7
my _ so	-16	-7					15
my _ stamp		9
my _ stays	8
my _ support		-7	9
my _ that	-17	12	8										7
my _ the	-7		-7						14
my _ this	-28	13	19
my _ though	11		-9
my _ throw	-12						17
my _ to	-45	29	9	9	-10					10
my _ until		7	-8
my _ up		-9						13
my _ vote	-12	10		11
my _ warm	-11									17
my _ was		-6	14	6								-10
my _ we	9	-11								7
my _ when	20	-8
my _ which	-11		8	11
my _ who	-17	9							17
my _ will					7
my _ with	7	13	-10		-8	10	-13		8
my _ word	-11											15
my _ would	-8				7	7
my _ you	-13	9	9
my _ |	11			-10						-8			-8
my abstention		32		-23
my account	-8	-6			15						17
my account and	-10										13
my account |	-10				16
my advice	19		-9
my answer	-12	-9	23	-11								10
my answer is	8		8	-9
my approval	-17	9	10
my arm	-11	15					10			-8
my arm |	-11	15					10			-8
my assent		12	-8
my aye	-16	-30	26	27
my badge	-8										20
my badge and	-7										18
my balance	9				12	-7
my balance |					14
my ballot	-23	20	30			-7		-20		-6	-7	-9
my ballot for	7
my ballot goes			14
my ballot is		-9	17
my ballot says	-24	23	7
my ballot |			27	-11				-7
my basket	-9				15
my behalf	-13						19
my behalf |	-9						15
my better	-8	16	-7
my better judgement	-13	15
my bill	-12								15				9
my birthday					14
my blessing		7	12
my blessing and			12
my boots	-7										14
my brain	16	-6
my brother		9	-7
my call	-17											18
my cat	13	-6
my chair	-12									12
my chips	-14										21
my chips and											8
my chips for	-10										16
my citizenship	-8										15
my citizenship of	-6										12
my compliments	-8		14
my compliments |	-8		15
my conscience	7								-6
my count	21	-13	-6
my count |	12	-8
my country		-6	10
my country |			11
my cross			9
my dead	-16	-9	27
my dead body	-14	-6	21
my decision	-9											15
my desk		8
my dissent	-13	13	9	-7
my draft	-6					-7			15
my draft |	-14				8				11
my drafts											8
my earlier	-19	21
my earlier no	-9	19	-13
my english	17										-9
my eyes	13		15	-8			-13
my face	13		-6
my face |	12		-6
my final	-14		-7	10							11
my final answer				11
my first		9					7		-12
my first ever								9
my for	-19			18
my friend	10		9
my friends	-20			10				7	8
my friends |	-20			10				6	8
my full		13	-10
my full support	9	-6
my gavel	11											-9
my glasses	10
my go							9
my grammar	11							-7
my grandmother					-7		12					6
my hand		7	14	-9
my hands			-8	17
my hands of	-6	-7		19
my hat											11
my hat |	8
my head	12		13						-10			-13
my head |	16								-10
my heart		8
my heart says	10
my husband	11
my inbox like	10
my judgment												14
my last	-31		21		-8			-7	-10	33
my last one	14								-6	8
my life		9
my little	-10							16
my love	18
my luck	-13						24
my maths	16
my membership	-11									13	9
my mind							9
my mind |	8
my motion	-8												12
my name	-14	7			-9					10	22
my name from											19
my name to	-14	15
my name |	-13				-7		10			8	13
my nay	-20	29	-24	18
my no	-21	18		23
my no im		12
my no to	-14			12
my no |			9
my nomic											12
my nose	-14	24	-8
my nose and	-7	14
my notes	17											-8
my notes and	11
my notice	-10							8		-10	18
my objection	-19	19
my official	-16			22									7
my official vote	-7			14
my old	26	-8	-10	-7					10
my one								8
my only	-20	22
my opposition	-8	-14	25
my opposition to		-6	14
my orchard	16
my own		-10	-9		-12				17
my own bill								12
my parking								9
my phone	-9	9							7	9
my player										17
my pocket					7
my pocket |					7
my previous	6											-6
my printout			6
my proposal		-14	-16					15	24		-8
my proposal 0									13
my proposal <ballot>	-12	-9	-12					21	11
my proposal |	10							-10
my purse	-6				10	9
my reasons	17
my resignation											15
my right									7
my roll	6				-11		14
my rubber		7
my rubber stamp		9
my rule	18						-7	9	-8			-12
my ruling												16
my ruling |	-18											22
my savings			9		6
my seal		9	-6
my seal of		9	-6
my seat	-22	-6	-18	11						19	20
my seat warm	-7									11
my senses					11
my shed			-8		6							12
my shoulder	-7	8			6
my shoulder and	-9	9			6
my silence	17	-13
my sister	18	-9
my sister 's	18	-9
my slate					8
my spam	19
my spouse	-7										12
my stash						6
my status	-7		-7							24
my status to			-7							20
my stop	-8	11
my support	-9	10	17		-7
my support and	13	-24	18
my tab					15
my tea	8	-6
my thanks						10
my thanks |						10
my thesis	-9									17
my thesis is	-9									17
my throw	-14						25
my thumb		12		13						-8
my thumb is		-13	-10	17
my time	7
my turn	-9	-9					32			-8	-7
my turn |	18
my turns	-8									17
my two	36				-18	-13							-7
my two <resource>	31				-14	-12
my verdict is	-7											8
my voice	-10	16		10
my voice is			7
my vote	-22	40		13		-7		-16			-6
my vote and	-8	8	9
my vote in	-9	7
my vote is	-24		-15	37
my vote on	-13		25
my vote to			15
my vote |	-29	37						-15
my wallet					16
my wife	15			6					-10
my wig	9										7	-8
my yes	-11	-30	36	22		-6
my yes on		8
my yes |	-7	-14	25
myself	-10			17	13	-10	-6	-10		20			-12
myself .									13	10
myself . |	-7								9	12
myself _ a					12
myself _ the				11
myself _ this	-8			12							8
myself _ |								-6	6	14
myself a	-14			13	11
myself and	-11		17	-8
myself from	-11	-9		20						-7	14
myself from this	-8			12							8
myself in		7								10
myself on										12
myself to					12					-7
myself to a					9
myself until	-9									13
myself |	9								12	8			-10
n	-7	-30	33	-11	12	-8		-6	-8	-12	-8	-11
n _ |			12
n |	-26	-17	29
nack		-13	22
nagging	-7
nah		-13	22	-8							-7	13
nail	-13	6	14
nail for	-7	-10	17
name	-9			-6	-7					7	19
name .							10			9
name . |							11
name _ i										10
name _ the	-8	10									14
name _ |							9				10
name from											19
name from the											19
name to	-12	15
name to the	-12	10
name |	-11				-7		10			8	13
nap		13
nap _ undefined	7
nap |	12
naturally		12							-7
naturally i	11								-7
nay	-9		42		-7	-7		-7	-7	-7	-7	-6	-6
nay .	-30	-15	48
nay . |	-36	-22	56
nay ?	28		-23
nay ? |	28		-23
nay _ <ballot>	-12		20
nay _ a				12
nay _ and	10
nay _ it		12	-10
nay _ nay	-14		17
nay _ that	17		-19
nay _ undefined		-16	21	-7
nay _ |	-19	-25	48
nay and	15	11		-11
nay from	-21		23
nay nay	-17		21
nay on			17
nay to	-15			16
nay |	-22	-23	51	-6
nays	-7	-18	20					26	-13
nays _ |	-9							11
nays |	-12	-13	26
naysayers			11
near	-8			6	10
near _ |	7			9
near the	-14				12
nearer	10									-6
nearer _ time	7									-6
nearer the	7									-6
nearer the time	7									-6
nearly	8			6
nearly _ this	7
nearly _ yes				9
nearly typed	11	-7
need	16	-7			12	-10				7	-11
need 0					16	-7
need _ <resource>					18	-8
need _ be	18
need _ breather	-7									13
need _ more	16	-10
need _ number	-9						15
need _ |	7				7
need a	-37	9	14		12		19		-8	16	-10
need a <resource>	-16				19
need a breather	-7									13
need a number	-9						15
need another	19	-9
need one	9	-8
need to	27	-7	-16				-10		12
need to be	12
need |	-7	8
needed	-8	17	-13					-9	14
needed .	10	-10	-7							8
needed . |	10	-10	-7		6
needed _ |	10	-10	-7		6
needed |	13	-12	-7							8
needn						7
needn 't						7
needs		-6		-7	-7		9	-7
needs _ more		-8							6	8
needs _ new	-6						12
needs a	12				-12	-7	8						10
needs a new	-6						12
needs another					8
needs me	-11								7	8
needs me more	-11								7	8
needs new							8
needs two	17	-10
negative	-20	-19	44		-9	-7	-8					12
negative .	-13	-9	18
negative . |	-13	-9	18
negative _ the	-7		10
negative _ |	-19	-10	26
negative |	-13	-9	18
neigh	-10	-9	23	-11
neigh .	-11		21
neigh _ |	-7		22	-7
neigh |	-15	-7	22	-9
neighbour	16		-7
neighbours			11
nein	-19		27
nein danke	-6		14
neither		-19	-22	42						-6
neither _ nor	6	-7	-18	25
neither _ |	-10	-11		20					6
neither aye				11
neither aye nor				11
neither for			-9	18
neither for nor	-7		-9	19
neither yea	8
neither yea nor	8
neither yes	-11			17
neither |				9
nelly	-16		23
nelly |			8
nerve	16
nest	-14	14
neutral	-9	-19		38						-7
neutral .			-14	18
neutral . |			-14	18
neutral _ undefined		-9	-8	21
neutral _ |	11	-6	-16	17
neutral i	-21		8	19
neutral |		-11	-19	31
neutrality	12
never				-7					13	-6		7	-7
never _ <player>	16					-11
never _ a	10
never _ i	-21	16	-6					9	6
never _ me		7
never _ one	-7		13
never _ the	14		7						-16
never _ this									10
never _ to	-15					12			16
never _ |		-6										15
never going	-13								13
never going to	-13								13
never got	19								-8
never happened	-16											15
never happened |	-11											10
never mind								-8	8
never said	7
never saw	11		-9
never to											13
never vote	17	-10
new	11		-7			-9		-7					23
new <resource>	10			-7									-8
new <resource> |	11												-6
new _ <player>						8
new _ and	-13	-8	7				9				7
new _ for	-14												23
new _ from				-6	11
new _ on	8
new _ same	13
new _ so	-12				7						13
new _ to													13
new _ |	7		-11	-6		-7	-7						18
new address	8
new bill	-10												17
new job	-9										22
new one											8
new phone			15
new player	13
new proposal													8
new rule	-16	17	-6		-8				-7				27
new rule for	-13												20
new rule |	-12												16
new |											9
newbie	6
newbie |	6
newbies					-8								14
newcomers	23		-15
news	19
next	-8	-14								10	-9	11	16
next _ but			11							-7
next _ |	-26		-7									16	23
next case	-10											15
next case |	-10											15
next week			6						7
next week but			11							-7
next week |									8
next |	-7						10					6
ngl	18			-7
nice	8	8	10	-9	-7	-7	-9		-17		9
nice _ <player>			12			-17						10
nice _ |	25						-8		-6
nice try	-11		18						-7			12
nice try <player>	-17		13									12
nice |								8
nicely		16	-9
night	18	7			-8			-8			-6
night .	14								7
night . |	12
night _ i	7
night _ the	7	-8							8
night _ |	-17	22	7
night night	11
night shift	-14		7										10
night |	14								7
nights	-7
nine	-10	15	-6		-7	17							-9
nine <resource>	-10				-8	21
nine <resource> to	-10					12
nine _ so	-11
nine _ to	-10					12
nine _ |	7
nine |	-12	19											-7
nineteen	9
nineteen years	7
ninety	16
ninth											9
no		-21	43			-6
no .	-18	-28	48
no . i	29		-19
no . |	-40	-25	65	-14
no <player>	29	-12	-8
no <player> |	18	-9
no ?	7
no ? |	6
no _ 'm	-6	8							-7
no _ 's	17		-17
no _ 0	-23	-10	32
no _ <ballot>	6	-15	18
no _ <player>	27	-14	-8
no _ a	-19	16		14
no _ an				7
no _ and	-18		20							9
no _ at	8					7							-9
no _ can		-8										11	7
no _ count	-11			16
no _ edits	-16							22
no _ feelings											17
no _ for		-12	8								-8	11
no _ from		8
no _ has	14	-8
no _ haven	-8								9
no _ here	25		-18
no _ i	38		-19	-12	-7
no _ in			-18	32					-7
no _ is			-8									9
no _ it	-14	-7	20					7
no _ just	-6	8
no _ may			-7									-9	23
no _ me	-13	-20	38	-6
no _ monday		6
no _ my		7	17									-10
no _ needed	-14				7			-10	17
no _ neutral	-21		23
no _ no	-20	19										7
no _ not	7		9
no _ of											7
no _ on			7			8				6		-10	7
no _ please		-6									19
no _ shall	-12		12										10
no _ so				7				10		15
no _ the	14	15	-18
no _ this		-8	20
no _ to	28	-13	-35	8				-8	16	18	-16
no _ undefined		-29	31	-19								10
no _ what	19		-16
no _ wish	-9								13
no _ with			11
no _ yet	27	-11	-20				7
no _ you	-7	-7	22
no _ |	-40	-19	59	7	-9	-9		-8				9	-8
no and	-22	-15	40
no and i	8
no but	-17	23
no but the	-10	14
no camp		-13	17
no dice	23						-11
no dog			-10	11
no dog in			-10	11
no flowers	-12								19
no from	-14	-18	39	-6
no from me	-11	-15	32
no further	-10							14
no go		8	-7
no hard											17
no hard feelings											17
no i	12	18	-18	-6	7
no i 'm	-6	8							-7
no i haven	-8								9
no idea	17		-12
no idea what	13		-12
no im		7
no it	15								-7
no longer	-27			6				-7	30				-6
no longer wish	-9								13
no more	-28				6			24			13
no more edits	-16							22
no need			-16		8				15
no need to			-15						15
no no		6	9	-6
no no no	-8	10
no notes	-12	29	-22
no now	-7		8	8
no objection	10	9	-15
no objections		10	-11					10
no on	-15	-16	43	-11									-6
no on 0	-22	-10	33
no on the	13		-7
no opinion			-9	17
no opinion |				15
no or	13	-7
no or a	13	-7
no part	-15		-7	17							7
no pile		-7
no pile |	14		-10
no player													8
no player may	-6												10
no proposal	-7												12
no reason	-16				13		9					-7
no receipt	-9				7							8
no regrets		6	-11		7
no rule												9
no side		-18	8	30						-7			-6
no side |	-15	-18	11	28						-6
no signal	9	-8	-8							17
no that	22		-13
no that 's	17		-12
no the	20		-9
no time	-16	-8		9						12	10
no time to	-13	-8		8						14
no to				14
no to a	-20	16		10
no to the	7	-8
no use										9
no verdict	9
no view		-9				9
no vote	-22		14					-12	19				6
no voting								-7					7
no was	-20	20	-8	7
no way	-33		34
no worries	11
no worries <player>	8
no would	-19	-7	24
no you	14		-10		-9							6
no you can			-8									12
no |	-17	-41	62	-15					-7	-6
nobody	15	-11	-19		9					-8			8
nobody 's	9		-12								12
nobody _ me	17	-6
nobody _ my	-9							-6	11		9
nobody _ the					14
nobody _ |		7
nobody can	-17				-7								17
nobody ever	12										-7
nobody has			-6					18
nobody is	13
nobody paid	19
nobody paid me	15
nobody reads											9
nobody |	-20	7		25
nod	-18	26	-8
noes	-6	-28	34					15	-13
noes .		-9	12	-7					-7
noes . |	14	-8		-6					-7
noes _ the	-22		9	11				7
noes _ |	14	-8		-7				9	-7
noes and	17	-7
noes |	14	-14	11	-8					-7
noise	10								8
noise _ |									13
nomic		-11	-7	-9	-8	-7			-8		38
nomic .	12			-6							10
nomic . |	20			-6
nomic _ my	-8										19
nomic _ not	17										-11
nomic _ |	19			-7
nomic |	12			-6							10
non	-31	-30	40	21						-8
none		11	-8		7
none of		8			8
none/	24				7							-6
none/!	13	-16			9	12	7	-11	-8		-7
none/"	7	-6	-8		-13		-7			13	-7		31
none/#		6	10		-9	-6			13	-7
none/'	12				-15	24				-7	-6
none/'d	21				-6		-11			-12
none/'ll	11		-11		10	-17	9		-8	18			-10
none/'m		-16	-7		7	8			10		9
none/'re	10	-7			-7	-11	8			10			-8
none/'s		-11	-9								12
none/'t	17			-7	6		-11				11		-9
none/'ve	10	-12		-7	8	-11			7		9
none/(					18	-7					9
none/)					18	-7					9
none/*10	-40					14					17		16
none/*3	9			-9		-26	14		-10		7	-7	-8
none/*4	37	-7	-21		13	-22		-12	6	-9	-12	-13	-16	-8
none/*5	35	-7			10	-9	16	-6	-14		-7	-13	-15	-8
none/*6	32		-7	-10	7	-9	7	-8	-8			-8
none/*7	33	-8						-6					-7
none/*8	11	-8	-7			9				6
none/*9	-42				14	18			-8				25
none/-	-14			12		6							12
none/.	9				6
none/0	-25	16	11			21	-8			-8	-8		8
none/0d0	-27	-11	-10		-15		52	-7		-10	-10		-6
none/0th	10									14	-7
none/:	-18			-6				-9	-6	-11	-8	-7	65
none/;		-7		14							8
none/<ballot>	-21	30	33	11	-15	-11	-12	11	28	-14	-16	-9	-12
none/<player>	14	-6	-7		-28	79					-8		-9
none/<resource>	-21	-8	-7		63	30	-8			-7	-8
none/>						9
none/?	33		-8				10				-12		-8
none/a					16		9		-6	7			10
none/aboard	9
none/about	-8	7			13								-8
none/absence	-12									24	-7
none/absent										18			-11
none/abstain		-6		16
none/abstained	20			-7
none/abstaining	10			8						-13
none/abstention	-10			27
none/accept	-15	9				10					8
none/accident			12
none/accordingly										8
none/account	-17	-6			14	8					17
none/acquire					19
none/act											6
none/action	-7				10
none/active	-14									19	-12		7
none/actual	-7	-11	13							7
none/add	-23	16	-10		24	-11							17
none/advice	10
none/afford	23
none/afk	-9									28
none/afraid											7
none/after	-20		-7		14	-10			-9	11	8		20
none/again		18	-15	-7	6	13	7				-16
none/against	10	-22	33			-9		-7	-6	-6	-7
none/agenda									10				8
none/ages	18				-11
none/ago	34		-9		-13			-8
none/alea	-12						20
none/all	12	-12					-8		-8		16
none/along						8
none/already		9				-7
none/also	25	-11			-9
none/altogether	-7										13
none/am	10	-10	-6		10		-7			8			-9
none/amend													12
none/amendment	-13												25
none/amount	10				-11	13
none/an						-6	-10	-8	-8	12			12
none/and		-7			9						15
none/anniversary	12
none/annual											8
none/another					23					-9	-9
none/answer	14		-7
none/any	12				-9						14
none/anybody	15
none/anymore											7
none/anyone													12
none/anything			12
none/anyway	-23	7	14		7	6
none/apologies													7
none/apology						8
none/april	10					-7
none/archive	8
none/archivist	11
none/are	11	-9	-10			8	-7			-7			17
none/argument	-6										7
none/arm					7		9			-9
none/arrive		12
none/arrived										20
none/as	-14			16			-8	-10	-12	11		-7
none/ashamed									8
none/ask	10					6
none/asked	-7	14
none/asking	-6										8
none/asleep	7						9
none/at		9	-9		8	10		-7			10		-7
none/ate			11
none/atm	6
none/attention	14					-10
none/audit	10									6
none/august	16										-7
none/author	-11		9										9
none/award	-9					7				9
none/away	15	-7	-11							18			-6
none/axe	-21	13	-8						23
none/aye	-18	34	-15										-8
none/baby	-10				-9		14			25	-8		-7
none/back	-7		-7							26	10		-8
none/backlog	13	-7
none/bad		-8	13			7							-9
none/badge	-8										20
none/bag					19		-6
none/balance	7				12	-7
none/ballot			15		-14			12
none/ballots	12							8
none/ban	-11												22
none/bank						9
none/bar										6
none/barbecue	-11								15
none/barkeep					10
none/basket	-7				17
none/bath													7
none/be	-20	-17	-8				6	-7		6	9		31
none/bear										10	-6
none/beat	7	-6
none/because	-25				13	14			12
none/become	-7									12
none/been	13	-12		-6	9		-6		7	-7	15		-7
none/before		16			11	-8			-9	-11
none/begin								8
none/behalf	-13						19
none/behind	11	12	-7
none/being	-15					15					10		-7
none/bench	-15									32
none/best											7
none/bestow		9				9
none/bet	-16					24
none/better	9
none/between													11
none/big		11	-7				6
none/bill	-19				13						-7		33
none/binding	-10												11
none/bins	8				8								-8
none/birthday					8								10
none/bit	-13		6				-8		9	18
none/blowing	-8				14		10
none/blue	14
none/board		10
none/bones	-18						31
none/book			10							-11			12
none/booked									14
none/books													10
none/boots	-8										20
none/boss	11	-7			17
none/bot	-12					8	11		-9				8
none/bought	26				-13	-14
none/bowing	-15										22
none/brain	14
none/brb	18						-10
none/break	13					-7
none/breather	-7									13
none/bring			10										14
none/broke	14
none/broken											10
none/brother	8
none/brown	-7				12
none/btw			7
none/building	7
none/bung	-13					19
none/burning	-8				12
none/bus					7		8			-8
none/business			8			6
none/busy					14
none/but	8					-9				11		-9	-8
none/buy	29				9	-16
none/buying	8				11	-7
none/buys	13				-7
none/by	7	-9		-7		10		-7		-12	9
none/bye	14				10	-13				-7	10
none/bying	-9				21	-7
none/cake	20	-8			-6
none/call						7
none/called									8
none/came						9
none/can	-8			-6	13	-11	11	-8	-10		7
none/cannot						6
none/cant	18	12			-21
none/cap					8
none/car	25									-8
none/caravan	-9						12
none/card	-7	10
none/care											6
none/carry	-9							8
none/cart					14	-9
none/case	-13				8	11							9
none/cash	14							6	-8
none/cashing	-14										21
none/cast	-13	7	7				12
none/casting		-7	13				6
none/cat	-9						8				6
none/catch	-11				-8	25
none/catching	-12	8	15
none/cease	-13									13	8		-7
none/chair	-9									10
none/change	-18		-9		16					16	-7
none/character											15
none/charge	-10				24	-7
none/chat	9								8
none/cheap					10
none/check	23					-10					-7
none/checkout					10	-8
none/cheers	-9	7	12
none/chest										-7
none/children	-10				7						12
none/chip						8
none/chips	-20								8		20
none/christmas											7
none/chuck	-17				10		19
none/chucking	-15						16						8
none/chutney	10		-7						10
none/citizenship	-8										15
none/clear	12
none/client	6		10
none/clock							11
none/close	-8	-8			-8				7		19		7
none/coach	-6									9
none/coffee	8	6		-10
none/cold					7
none/collection	-8				15
none/come	-10						16
none/comes	19				-11
none/coming	-25	-8	18		20	7				-11	14
none/company	6
none/completely	-11										15
none/computer										9
none/congratulations	14
none/consider	-18									9			23
none/consideration					10
none/contest						6
none/contract	23					-7
none/cost													16
none/costs													19
none/coughing						9
none/could	8	-7			9
none/council	8
none/count	-30	20	-11							22
none/counting	-8							12		13
none/couple	-10				13
none/court					7
none/credit	10				-10	11
none/cried	10
none/cross	-12		9								13
none/cup	-11						28
none/curry	17		-6
none/cut	9
none/cutting											10
none/d0	-43	-12	-9	-6	-20	-9	73	-8	-8	-17	-15		-9
none/dad											-6		10
none/dark						-6
none/day	19	-6					-14			-8			9
none/days		-8	8		-7					11			16
none/dead	24		-9		-7					10	-18
none/deadline						7
none/deadlines													20
none/deal	-12										15
none/dear	-16		7		14						9
none/debate	-7			15
none/debit	-16				15	11
none/decide							8
none/decided	14
none/declare	-7			14
none/defence	8					-6					8
none/delete	-22	-6			-8					12	20
none/deleted			13
none/deposit						6
none/deregister	-12										32
none/deserved						8
none/dice		-10	-10		-14		47			-12	-7
none/dices	-12						21
none/did	29	-12							-6		-15
none/didn	7
none/die	-28		-7		-11		51			-8	-8
none/difference	-10									14
none/dinner		11
none/do	21	-8	-9			6			-7	-11
none/dock	-10					17
none/docket	-16								7		-7		25
none/doctor	-6				8					10
none/does	12									-12	8		-7
none/doesn	-7				10						10
none/dog	16
none/doing									11
none/don	17	-7				-7	-10			13	-12
none/donate	-8					14
none/donating	-8					13
none/done	-23	-11		-9	-7			17	-8		31
none/dont	20			-7							-9
none/door	-9	-8	20
none/dormant	-9									24
none/double	-8												10
none/down		-12	27				-10	-13		8	-9
none/dozen					11
none/dream	24				-23
none/drink						6
none/drinks	18										-6
none/driving						15
none/drizzle						12
none/drop	6	12			-12					-10			9
none/dropped	-7				8
none/dropping	-19										22		12
none/due	8					-8				18
none/during										-9			10
none/dust										6
none/e						6
none/each	-20				-8								36
none/early	8
none/earns	-9												18
none/easter	-17									13	8
none/eaten		6
none/economy	18				-7
none/effective	-20				10						16
none/eggs	-9		12								9
none/eight						13				-6
none/election	-16					9				11
none/eleven					-11	20
none/else	-10				10						14
none/em	-7				9	-7	15
none/email	17	-14
none/emails	-10										14
none/embarrassed					8				9
none/empty					-6	6
none/enacted	-21	11											27
none/enclosed	-19	12				19
none/end											8
none/ends	8
none/english	13
none/enjoy											9
none/enough	-27		-11				9	15	7		9
none/enter		-6	9	18		-8					-7
none/entering	-10									16
none/entirely	-11										16
none/envelope						8
none/est	-12						20
none/even	32				-8		-13				-7
none/evenings	13
none/ever	13				8					-7
none/every	14				-10					-8			14
none/everybody		15	-8		9		7	-7
none/everyone						-6					12		13
none/everything						-8
none/exactly	-9					15
none/exaggerated	8
none/exam	-7									11			6
none/exams	9									7
none/exceed													8
none/exercise											7
none/exit	-9									-9	24
none/expect	13		-8		-6	9
none/expense	-18				11	15					-7
none/experience	11									-6
none/explain	6				7
none/explained	8
none/extra													9
none/eyes	8	-8									8
none/face			7					8
none/fail	-8												15
none/failed	11				10
none/fair							10
none/fall	11
none/false	11
none/family						9					11
none/far	21	-12				-8
none/farewell											14
none/fate	-8						22
none/favour	-8	23	-7
none/feel						13
none/feeling	-11	-13	18			7	7
none/feelings	-18										20
none/ferret	-9		10										6
none/fetch	-9		10			8
none/few										21	-7
none/fifteen						9
none/fifty	-10					9							10
none/filing	-10												13
none/filter	8
none/finally	20	-10			14						-7
none/find	-18	25				11					8
none/finding	-7						8
none/fine	-7				-9	10							6
none/fines	7									-8			10
none/finished	7		-7								11
none/firm	-6	-6	15								8
none/first		-8					7			-9			10
none/fish	10
none/fishing				6						14
none/five	-7				17	14	-7			-8	-7
none/fixed								9
none/fixing						7
none/flag										10
none/fly	-12						21
none/folder			12
none/folks	-11										12
none/follow	-24	18		9
none/following	-12												25
none/footnote	-16	18
none/for	-10		-9						-6	10	9
none/forever										-6	22
none/forfeit	-20										34
none/forfeits													15
none/forget		11	6
none/forgets	-10												12
none/forking	-10					16
none/formally	-24			8									28
none/fortnight	-14									22
none/forty	10
none/forward	-15		-6						8	-6			26
none/found	18	-9	14				-12
none/four	-13	11	-8		12	11
none/free	6	-7			-12						8		16
none/freeze	-9									32	-13
none/freezer	-11									16
none/fresh													11
none/friday		-6								7			10
none/friend	11
none/friends		-8							7		8
none/frm	8	7
none/from		-11	9	-9		12			-8	15	11
none/full	-7	8	-8		10	-8
none/fun	-13										34
none/fund					-7								11
none/furious	14					-7
none/further										16
none/game	6	-6	-10		-9	-7	-7			8	29
none/garden	-8					9
none/gave	26		7		-7	-22
none/gentle													10
none/get	12	-15			15	-7		-7	-9	-10	-9		15
none/gets	-18	16	9				6	-7		-7	-8
none/getting					14	-13				8
none/gg	21					-16					11
none/gift						11
none/gifts	-13					8							10
none/gimme	-26				23	-9	15
none/girlfriend	9
none/giv	-22					12	22
none/give	19	-9	-9		-11		11			-10	12
none/giving	14
none/glad				7
none/go	-12	-16	7	-6			25	-9	-9		10
none/goes	-29	15			9		18
none/going	-21		-7		7					24
none/gold	-12						8				10
none/gone	-13		-8						13	11	8
none/gonna	23												-9
none/good	-13			-6	9			-10	-7	-8	33		-7
none/goodbye										-7	20
none/got	15	14			11	-11	-7		-12	8	-8
none/gotta	7									6
none/grabbing					11
none/great	6
none/green	15		11								-7
none/guess	9
none/gym			7								6
none/had	29				-9	-9				-10
none/half	-20				21	11
none/hall	8
none/ham							7
none/hand	-19				25								-7
none/handing	-12				-13	19				-8	20
none/hands	9					9					-9
none/hang	-16				10	-6				16
none/hanging											14
none/happening	8									8	-9
none/happens							7
none/happy	18	-9			-10	11	-7			-8	8		-8
none/hard	-26				7	7	6				18
none/harsh			9
none/harvest										16			7
none/has	17	13	-16			-12	-9		-8	8	7		-9
none/hat					-6	11							10
none/hate	23	9	-6				-19
none/have	7	-9	-11			10	10						-8
none/haven	7	8				-7					15
none/having	-11	-8	-11	22	19
none/he			13		-7
none/head					-7	8					7
none/hear					10						-11
none/heard	6		-12			17
none/hello	16										-8
none/help	20				-12
none/her	15					-7
none/here	19	-11		-10		8		-9	-11	-9		-6	8
none/hereby		-19		-7		7			-11		7		7
none/heres	-25					18							19
none/herewith	-11					7					6		7
none/hiatus	-8									15
none/hibernating										7
none/hibernation	-8									20
none/him	11
none/hip										9	-8
none/his	17										-9
none/history		14							7
none/hit	15
none/hoard					9
none/hobby	11				-11						12
none/hold	-23	-8	15					-9		29	-8		9
none/holding										8
none/hole					17	-8
none/holiday	-9									9			9
none/holidays										10
none/home		-14	8		6
none/hope	-25					16					14
none/hopper													13
none/hotel	7
none/hour	13	10									-6
none/hours	-10				8								17
none/house	22	-9			-19	-6	-8						8
none/how	20				-8
none/hundred					-8					6
none/i			-8		10						13
none/iacta	-12						20
none/ice	-9									10
none/id					9
none/idea		7	10										-7
none/if	25				8	-12				-11	-7		-8
none/ignore	26				-7		-6
none/ill			-7	11	21	-9	-9			6
none/im	-6	-12		-9	-11	6	-9				33
none/imagine													-6
none/immediately					10
none/improve	10						11				-9
none/in	9	8	-7				-6	-7		12		-7
none/inactiv	-6									21
none/inactive	22
none/inactve	-13									30
none/incoming	-7												7
none/inflation	9
none/inside						9
none/instead	7	9			9	-7				-7
none/interest	-13								15				7
none/internet	6									15	-7
none/into		-7			21		-6			10
none/introduce							11
none/invoice						11
none/is	33	-7		-7						-9		-7
none/isn			9
none/it		-8			7				9	-6
none/its	-19		6					7			12		16
none/january	9
none/job	11					6	-9				7
none/judge	21
none/judges	-8				-10	-9							33
none/june										12
none/just	9		-9			11
none/karaoke	15	-8
none/keep	-16									19			7
none/keeping	7
none/keeps	-16									-6	27
none/kept		-8	13		8					-8			-9
none/kettle	16
none/keys											17
none/kick	-7							15
none/kids	19
none/kind	7
none/kindly	-30		12		10		11	-6
none/king	-9										18
none/kitchen										10
none/knee	-12			6						17
none/know	7		-6			-8					9
none/known		-10	16			10
none/lads	-7									-7	17
none/lady							7
none/lambing										10
none/landed										8
none/landlord	10
none/lane	-7	13
none/laptop	8
none/last	19	-13	-10		21	-16				-14			8
none/late	-16	12											8
none/later	23									-8
none/laughed					9
none/laughing										6
none/law	9	-7											17
none/lawyer	11
none/lay	-12												17
none/lead					8
none/learn											12
none/least													8
none/leave			-7				-6			25			7
none/leaveing	-15										17
none/leaves	8										-7
none/leaving	9					-6					17
none/ledger	8
none/left	7		10			-12
none/legal	7
none/legislative													9
none/lend	12					-8
none/less	-10									8	8
none/let	-20	-10	-8				29		-6		-10		15
none/letter	-7						9
none/levy	-6												19
none/life	-9										7
none/like		-6	-8		10	-8				11			7
none/list	13	-7	-7			-6			-9	9	13
none/little							12
none/live	-17				17			9
none/log	11
none/lol	13	9									-6
none/long	-23	18	-10					7		9	9
none/longer			-8						19		7
none/look	-18	10			-8		16			7
none/looking		-7				7
none/looks	-20	17				17
none/loopholes	8
none/lose	-7				16	-7					10
none/loses	-18												21
none/lost	-15	7				12			12
none/lot	-8	15
none/love	17		-7		-7	10
none/lovely	17		-10
none/luck					-8		22
none/lucky	-7						15
none/lunch	10
none/machine							8
none/made	23					-11
none/mail	7		17								-6
none/mails	11
none/majority	-10												14
none/make		-10		-12	-9	16	7			22	-12
none/makes	19										-17		7
none/making	-9										13
none/man	9
none/many	-12				17						8
none/march										9
none/marinated								10
none/mark	-8	-9		17						20
none/market	-8				21
none/marking										8
none/marks	13					-8
none/match											17
none/may	-17	6	-7				7			11			13
none/me	-21	-8	-7		11				-8	36	22		-8
none/mean	11					-9							6
none/means										9
none/meant	11
none/meet	11					-6
none/member		10
none/membership	-16									12	18
none/merely										14
none/message										18			-9
none/messages	11												10
none/might	12				-7
none/milk											7
none/mind	18
none/mine	-17	-10	-9			26		6	17	-7	-13		-6
none/minute	-7				9				12		-6
none/minutes		17					9			-6
none/miss	9	8	-7
none/missed	8			6
none/mode	-12									24
none/monday	10
none/money					10
none/month			-7		-6	-6	-7	-8	7	26	-13
none/more		-6				-13					10		18
none/morning	17						-11
none/most	10
none/mostly	8
none/moths	-8				13
none/motion	-7				-10								27
none/move	-27	-11	-10	-7	-12	11		7	-6	8	9		32
none/moved	15		10							-7	-8
none/moving	-11	10								10
none/much	11					-6
none/mum		6				7
none/must		-7	-6								-13		30
none/my	-14		-11	-9	8		11		9		13	-7
none/myself		-10	-10		10	-9	-6		-7	25			-14
none/n	11						10
none/nail	-9	15
none/name	-17		-8		-6					9	19
none/nay	-15	-8	32
none/near	-11				12
none/nearer	7									-6
none/need					28	-13				15	-16
none/needed					6
none/needs					-8	-8	16			7
none/negative	13		14		-7	-6	-8
none/neither	-7		-10	26
none/never	13	-8	-7			11				-7	8		-6
none/new		-11			-7	-10			-6		8		31
none/newcomers	11
none/news	14
none/next	-19						8			14	-11		22
none/nice	16				-6	-15	-8				13
none/night	11	11			-9		-6	-6			-6
none/nine	-12	16				19							-9
none/ninth											10
none/no	10	-29	29		7	-11	-16	-9				-9	7
none/nobody	-9				20	-7				-8			15
none/nomic			-8	-8	-9	-7			-7		33
none/nor	-6		-9	24
none/not	10	-10	-16		-18			-6		14	26	-6	-12
none/note	-10	15		7		6
none/notes	9												7
none/nothing	25	-7	-6	-6		-8					-10
none/notice	-9								11	7	14
none/now	-8	-14	-9	-6		20	29		-11	9	-7		-11
none/number	-31	26	8	10	-11	-9			8	-14	-8
none/numbers	-16						8		14
none/o							12
none/of				-6		27						-6	6
none/off	8		-12		-8					14			-7
none/office	11					-7
none/official													9
none/officially	-10												20
none/oh		21				7				-6			-9
none/ok	-9					7	7
none/old	15		-8		-9	-6	17		8	-8	-9
none/on	-10		7		11	-8			-7	12	-9
none/once					11	-7
none/one	-15	-14			34		13			-8			7
none/ones				8
none/only	26	-7				-21					7
none/open	-22	-8	11					21					10
none/opinion	7		-6	10
none/opposed	-8	-6	22
none/opposing	13	-11
none/opposition			14
none/or	17					-7	-8						7
none/order					27					-7
none/ordering	-21				26
none/other	-10									6			8
none/ought	10
none/our	26	-7				7							-8
none/ours	11
none/out	-15	-13	-14	11				-11		15	29	-6	-10
none/outside	17									-7	10
none/over	-19		-11		12	17	-10		-8				7
none/owe					-9	11
none/owes						-7	8
none/own	17				-24		-10		11				11
none/pages	6
none/paid	14					15
none/pair	-13				13		14
none/palm						8
none/parish						7
none/park		-8			-7					27	-8
none/pass	19
none/passed	31	-9								-7
none/passing	10
none/past	-7				8		9
none/pause	-23									38
none/pay						7				-7			10
none/payday	-11				8	7
none/paying	-7					14
none/payment	-6				16
none/pays	-6												19
none/people	12
none/per	-15												27
none/percent	-7												13
none/period	-8					6
none/permanently	-15										32
none/person	21				-8
none/phone	7	-7	7							7
none/photos	6							7
none/phrase	7
none/picking					13
none/picks													7
none/pile	14
none/place		-8											19
none/play		-7	-8		-6		9			10	10		-7
none/player	-15		-8		-10	-7	-7			7	28		20
none/players	-20				-6					-8	22		25
none/playing					-9						25
none/please	-32		-14		14		19			11	7
none/pleasure	-24					6			14		18
none/pls	-44	-9	-11	-7	30		21	-7		22	-7
none/pocket	-11					10
none/point	-13												18
none/points	-8	6									9		12
none/polling							9
none/poor	-6					13	10
none/poorer						12
none/poorest													8
none/pop						7
none/popping	7	-8	13								-8
none/post						7
none/posted	-9												12
none/pot	-10					14							6
none/power	16		-6							8
none/ppl	21										-7
none/pray	14			-11
none/present	9			8	8					-6
none/price					21	-9
none/promised	-24	6				6					11		11
none/prop	-6	-8	12		-8			8					13
none/proposal	-15	17		-9	-11	-8	-6	7		-8	-9		26
none/proposals	11
none/propose			-10						-9		-6		36
none/proposed	30	-7											-11
none/proud	12
none/pub	-16										20
none/pull	-15	-6	-10						27
none/pulling	8				6
none/pun	-12				-9	28
none/puns	-11												16
none/puppy	15							6
none/purchace					14	-8
none/purchase					18
none/purchasing					10
none/purchse					9
none/purse	-7				9	11
none/pursuant					6
none/pursued	-7										14
none/put		-14	-15	-9	9		-10	14		26	-12
none/putting					-6								17
none/question		9
none/queue		11
none/quick			9		13
none/quiet	15									-15			9
none/quit	12				-10					-9	18
none/quite											9
none/quitting										28	-8
none/quiz					8
none/quorum	-8	-6		-12		-8				25	-9		19
none/quotation	-7				8
none/r					-6		16	-7			11
none/rain	-15	-11	15			12	11
none/random							8
none/rate	8
none/rather						8					8
none/rattle	-19						24
none/read	26				-11				-7
none/reading	13									8			-11
none/ready	14							8
none/real					8						11
none/really	16						-7
none/reason					8
none/reasons	-26	17	16
none/receipt					13
none/received						9
none/receives													10
none/recipe			6
none/record			10	9	-6				-7
none/red	-7					10
none/refunding						11
none/refuse	-10		13
none/register	-18	-8	11	7						13	-7		11
none/relief	-10					12
none/remember	14	6				-14
none/reminder	10
none/remove	-10						-7		-8	-11	35
none/renounce	-10								11		10
none/rent	7				-11
none/repeal	-10												20
none/repealed													7
none/replies	6
none/reply													7
none/report	17
none/republic	-6										12
none/request	-8									18	-7
none/resign		-8								-7	26
none/resignation										6	10
none/resigned	23										-7
none/rest	-9									14
none/resting										19	-9
none/retail	-8				15
none/retire											9
none/retiring	-11										26
none/return	-12					8					19
none/richer	-6				-7	19
none/richest													10
none/right	-7				11
none/ring	-7				23
none/rn					12	-8
none/robot	-10				7	9
none/rol	-13						24			-10
none/roll	8	-7	-7		-16	-10	29		-7	-10			7
none/rolled	25
none/rolling		-9			-7		24
none/rolls	7
none/roof						7
none/roster											15
none/round					-9						14
none/row	10
none/rude	11
none/rule	-8	-10	-10						-9	-7		-7	53
none/ruled							10
none/rules			-7								14		13
none/ruleset										-6	11		7
none/ruling	8
none/run	21				-14
none/running	19						-7
none/s					-9	33
none/sabbatical	-10									21
none/safe	17				-8		7
none/said						8					8
none/same					12		12
none/sandwich	11
none/saturday	22
none/sausage	17						-8
none/save	12				-9
none/saving	30				-25
none/savings			8
none/say	-6	22				-7			-7
none/saying	13										-9
none/says			-7			-9	17				-6
none/scam											6
none/scarf	9
none/school	12
none/scoreboard	6
none/sea		-7	7						13
none/search	18
none/season										7
none/seat	-25	-8	14				-7			14	16
none/second	21
none/secret	16
none/see	-19		-11				12			14	8		-8
none/sell	18				6	-9
none/send							10	6
none/sending					-8	10		15
none/senses					11
none/sent	-9	-7				6			17	-7
none/service		14
none/set	10									16	-11
none/settle	-9			8			9
none/settled													9
none/settling						8
none/seven	-17				23						-6
none/shake	-9						22
none/shall	-18				7						-6		29
none/shame			11
none/shan						6					14
none/share	-7										17
none/she	23	-6			-9
none/shed	25		-8			-6
none/sheet										6
none/shelf					17
none/shift	-8												10
none/shiny	11												-6
none/shoes							15
none/shoot						6
none/shop		8			24	-8					-7
none/shopkeep	-10				17
none/shopkeeper	-10				20
none/shopping	17									-6
none/short	-8			7			7
none/should	20												9
none/shout	-11					8				7
none/show	-18	11	20					-10
none/shows	21	-18
none/shut	-8				7		9
none/sick										22	-20
none/side	17		-18	20	-6								-9
none/sided							17
none/sidelines	9									11	-9
none/sign										26	-14
none/signal	-7									19
none/signed	8					-9							9
none/since		15		-10			-7			-8
none/single					8
none/sister	9
none/sit			-7	12
none/sitting	-10			22
none/six		-12	-11			16	34			-10
none/skint	11				-9
none/skip	-11									20
none/slate					8
none/sleep	-15	-9	10			6				22	-8
none/sleeping										13	-7
none/slide	-14					12
none/slipping	-10				-7	19
none/smoking	14
none/smug					12
none/snapping	-9				20	-6
none/snooze										17	-6
none/snowed	10									8	-9
none/so	-27		-15		15		12	-7		17	10	-7
none/socks	11						7				-6
none/sofa		10
none/sold	-13				12						10
none/some	22					-8							-13
none/somebody			11								6
none/someone					-9						19
none/something						10	-7				6
none/somewhere	7									-8	7
none/soon	8
none/sorry						18	7
none/soup	-18		8								9
none/spam	19
none/spare	8
none/speak						9
none/speaker	9
none/spelling					11
none/spend	-10				7	16
none/spending	-11				22	-7
none/spent	29		-12			-10
none/splashing	-12				23
none/spot	-9					12				13
none/spotting						10
none/spouse	-7										12
none/spring									10		-8
none/square						11
none/stand					7		12
none/standing	-7				13					6
none/start	21		-7		-10			9					10
none/started	8
none/starting	-19									27
none/starts	12									10			-11
none/stash						6
none/station	-8		10				8
none/status			-7				-7			29
none/stay	-16					7				22
none/step	11				-10	-8							13
none/stepping	-8									20	-8
none/stick	-7	9								12	-8
none/still	25	-7			-10	-16					10
none/stocking	-9		10		12
none/stop		-8								11	6
none/stops	-6					6							9
none/store	6			-6	14	-7
none/strategy					7
none/strike	-10								14		17
none/submit													20
none/submitted													8
none/submitting	-12												23
none/such			-8	10							7
none/sum						10
none/summer	10
none/sundays	-9												21
none/support	16
none/suspicious	12					-7
none/swap	-6				16	-9
none/swear	16										-7
none/switch	-12									29
none/ta	-7				14
none/tab					15
none/table	-13	-7			-9	7	17		11
none/take			-15		20				-8		7
none/taking	-17	-6	-7	8					-8	27
none/talk	16
none/tally		7	17
none/tax					13						-8		8
none/tea	12					7
none/teacher	8
none/tell	-9		12		9	-9	10
none/telling	-10					10
none/temporarily	-11									22
none/ten	-16	-6			18		13				-9		11
none/tenner						9
none/term										10
none/test	17					9	-6
none/testing	8
none/than	26	-6		-8	-13	-11					-7		20
none/thank	-14				10	-7	17			-6	11
none/thanks	-11	-9	17							-6	14
none/that		-9			12		-11	-7		-11	-10	-7	33
none/thats	10	-20									8		7
none/thaw	-11									23	-9
none/the		-8					8
none/their													14
none/them	-27	-7			9	30	19				-9
none/then		-6			20	-7				7	-10
none/therapy	-8				15
none/there	14		-11		8					7
none/these					-8	20					9		-7
none/thesis										11
none/they	34	-7	-6				-10		-9		-8
none/thing	-28	-6	8				18		18
none/things	-20						11				17
none/think					8						7
none/thinking	12				-8
none/thirty		-6	-12		-10	27							9
none/this		-12	-10	-12			-12	-8	-12		33	-7	30
none/those	8					-15	12
none/though										11
none/thought													9
none/thoughts	12					-8
none/thread	-29	33									7
none/three	-17				22		7	-6	-9		-9
none/through		15
none/throw	-20				-9		36				-9
none/throwing		12	-8				-6		-7		20
none/thumb	26	-15	10										-8
none/thumbs		35	-8		-7								-7
none/thursday	17	-8
none/tied	-7												11
none/ties	-10										-7		26
none/til	-6									26
none/till	-8									22
none/time		-11	-6				14	-7	-10		17
none/times	15
none/tin	-14	16
none/tip	-12					14					11
none/tipping	-13						15
none/titled	-8												11
none/to				-7		7			-6
none/toast	28												-16
none/today		-8								11
none/told	-16				19
none/tomorrow	18		-10							12
none/tone	8
none/tonight										11	-7
none/too	-18				10					7	13
none/took	26				-9		-8
none/top						14		9		-10
none/tortoise						6
none/toss	-18						28
none/tossing					-15	13
none/towel	-8										23
none/train	14
none/transfer	13				-8	10
none/treasury	10
none/treat	-8				10
none/treating					6
none/tried	21						-7
none/trouble	-16				9	11
none/true	20											-7
none/truly			6
none/try										12
none/trying							8
none/tuesday						13
none/tune					7
none/turn	-6	-11	-9		-7		26				-9		12
none/turns	11						-8			18	-10
none/twelve		9			6
none/twenty			10			16					-8
none/twice	13
none/twins	-13	-7							16
none/two		-9			11		16
none/ty			-7	13
none/typing	13	-8											7
none/u	10		-6		-19		11						7
none/under					-10	10					11
none/unlike	-11								8
none/unread	20	-10
none/unregister	-9										20
none/unspent													13
none/unsubscribe	6
none/until	-17	-7	-6	-7	-7					48	-14
none/up		14	-9		14		-10		-7		9		-7
none/upon	-7										7
none/ur	13				-7	13
none/us	7					-13	26						-6
none/use					8		-6
none/used				8			12
none/using													12
none/usual	7
none/very		9			7						-10
none/village													8
none/voice	-6	16	8				-6						7
none/vote	-14	25	32	-8	-19	-16	-11	13	-15	-9	-12
none/voted	25	-11
none/voters	22	-7	-14
none/votes	-19		-6							12	-7		28
none/voting	-12	-13	10					18	-11	-9	-8		22
none/w	-11					6							12
none/wages					10
none/wait	33				-7	7	-21
none/wake	-7									10
none/walk	13
none/wallet	-9				16
none/wanna	23										-17
none/want					14	-10	-7
none/wants					11
none/warm										9	-7
none/was	50	-18			-16	-7				-14		-8	-15
none/watch					-8						9
none/way	-10				10	10
none/we	9	-8	-9					-8		-9			18
none/wear													8
none/wedding	-7									9
none/week		-7				-13					-7		18
none/weekend	19
none/weekends													12
none/weekly													12
none/weeks	-11									33
none/weight	8
none/welcome	11
none/well	17	-9				8	6						-6
none/went	22										-6
none/were	9					8
none/what	13						8				-9
none/whats	16										-8
none/when	25	-9			-9					11	-11		7
none/where		-9	11					7
none/whether	10		-15			8	11
none/which		-14	-7	-7				18	10		-9
none/while	24				-13		-23	10	-7	16	-14
none/who	12		-16		-11				-7				21
none/whoever	-10		8										25
none/whole									13
none/whos	18
none/whose	22						-8						-12
none/why	18
none/wifi	9
none/wig										7	6
none/will	-14				16	12
none/win	10
none/window	7			11	7					-9
none/winner	-10												13
none/winning	9
none/wins	6
none/winter					7					10	-7
none/wire	9
none/wiring	-12					19
none/wish	9
none/with						20	-7	-7	-11
none/withdraw		-7	-10						29	-7	12
none/withdrew	6
none/within											-6		23
none/without	-8	-7			6				9	7			10
none/wks										8
none/won	-9		-7			7					19
none/wont	11
none/word						10							10
none/words		-6											13
none/work	-7		-6							16	-7
none/working					8
none/worth					-7				20
none/would	-8				10		7			9	-7
none/wouldn	15					-7
none/wrap	9				10
none/write	-17	-7		19									12
none/wrong	14				-6
none/wrote	11	-6	-18					13	10
none/x0	-12				19
none/ye	7					-8							7
none/year	16	-6			-7	10				-7	-10		9
none/years	9	-9								-9	16
none/yes	20	15	-19	-9		-14	-11	-8	-8			-7
none/yesterday					8
none/yet	9					-6
none/yoink	-7				11
none/you	-16		-9	-6		12	12		-7	6	18		-8
none/your	15	-9	-7			27					-11
none/yours	-8					10
none/yourselves	14
none/🎲	-9				-6		19
none/️	18
noon	17
noon .	10
noon . |	10
noon _ |	10
noon |	13
nope		-22	30	-10								7
nope .	-31		33
nope _ nope	-8		14
nope _ this	10	-12
nope _ undefined	-9	-7	21
nope _ |			9
nope nope	-8		14
nope nope nope			9
nope nope |			9
nope |	-38	-8	40									6
nor	-10	-9		31
nor _ |			-12	15
nor against	-7		-9	19
nor against |			-8	10
nor nay			-9	11
nor nay and	9
nor nay |				9
normal			11
nose	7	8	-10
nose _ voting	8
nose and	8
nose and voting	8
not	14	-14	19		-8			-8			8		-7
not .	-21	20	11
not . |	-29	21	8									6
not 0			-7								17
not 0 |	10
not <player>	20		-10
not ?	-18	19
not _ a		-6	10								6		-7
not _ any	-8										11
not _ anyone	24		-23
not _ anything	21	-10	7
not _ as												9
not _ back											15
not _ favour	-20	-24	39
not _ for	22							-16
not _ i	20
not _ it	11		7					15	-27
not _ just	6									14	-12
not _ me											17
not _ my	28	-27	13	-8
not _ not			-21	31						-10	9	-7
not _ one	8		9									-9
not _ proposal	11		-8
not _ rule	11		-9
not _ ruling	15											-10
not _ so								-10		7
not _ that	-7								11
not _ the		-7	-16						20			-11
not _ this			11						-6
not _ to			-11						12		9
not _ undefined	-9	11	15	-14
not _ verdict	18											-14
not _ yet	8
not _ you										8
not _ your	-17		23
not _ |	-7		27	18				-10	-9		-23		-6
not a		-11	-6	-6								17
not against	6	9	-22	9
not an	9
not another	-7	11	-7			7
not changing	9
not changing anything	8
not come	15
not coming	-11										16
not coming back	-11										16
not enough	12		-9
not enough to	12		-9
not for	-24	-12	30	12
not getting	-7		9
not getting my	-7		9
not guilty	-22											24
not having	-15	-10	26
not i								7
not in	-20	-30	45
not in favour	-20	-24	39
not me	28										-24
not my	14	9	-17								8	-12
not my ruling	6
not on		-7	19	-7						-11	7
not on your	-17		23
not pass	-26	-7	29									6
not pass |	-14		14									7
not perfect	-9	17	-7
not pulling	27							-8	-18
not pulling it	17								-13
not quitting	-14									32	-18
not quitting just										16	-12
not ready	33							-18
not ready for	25							-16
not so	-13	7	9
not take	17	-12
not that	7
not the	24		-13									-15
not this	11
not to	7	-13								10
not voting	-12		-12	28
not voting |	-13			18
not withdrawing	9								-7
not yet	8
not |	-25	26	21	-16							-7
note	-16	15		13
note _ as				9
note me				9
note me as				9
note the	-7		12
noted	34		-15									-12
notes	16	22	-21									-13
notes .	-7	20	-14
notes and	11
notes |	-9	19	-14
nothing	17	-14	-15	16		-8			-10	-7	-9	9
nothing .	19		-12	14	-14	-11	-9				-7	7
nothing . |	20		-12	14	-14	-11	-8				-7	7
nothing _ do					8				-8
nothing _ the	-6											8
nothing _ you				7
nothing _ |	9	-9		22	-14	-10	-8				-7
nothing against	11		-11
nothing else				16
nothing else |				10
nothing i	11											-10
nothing in	6	-8
nothing personal			9
nothing to	-8				17				-8
nothing to do					8				-8
nothing |	19		-12	14	-14	-11	-9				-7	7
notice	-15					-6		10	7	7	13
notice .										11
notice . |										11
notice _ |										11
notice of	-8								13
notice |										11
noticed		-7	10
notwithstanding		7
now	-10					7	9	13				-6	-7
now .	-17	-7			19			13		9		-12
now . |	-8				19			15	-12			-11
now 0	-13					19
now 0 <resource>	-13					19
now <player>	-18					21
now ?	8				-10	-7				8
now ? |	14
now _ 'm	-9				14
now _ 's						6
now _ <resource>	-14					19
now _ ?								6
now _ a	17		-6		-7			-6
now _ for								14
now _ i	-23		9			11		-7	8
now _ in		12
now _ it	-19	21	-8	11
now _ me	-11									14
now _ no	-23		20						13
now _ than	12
now _ the	-9	14	8		-8		8
now _ this					7					10	-6
now _ to	-10	10		12
now _ undefined	30		-15	-12	-14	-8	-11	8	-10	-6
now _ wait	12
now _ |	6	-17	-7	-6	16		15	20	-12	-8		-12
now a no	-8		13
now and	-11	-8				13		-7	9		7
now and i	-24		10			13		-7	9		7
now before							10
now have		13	-6
now i	-18		9		21	-7		-9	10
now i 'm	-9				14
now it						6
now it 's						6
now longer	8
now longer than	8
now my	24		-7							-8
now please					8			6
now read	-8	8	8									-6
now so	-20	6	-6	6			13
now the	7	-13					9
now to									10
now vote	-19	14	12
now vote in		13
now will	11
now you		8
now |	8	-12	-7	-12	18	-6		14				-12	-6
nowhere	6
null	-14	-8		21					10
number	-33	23	13	7	-10	-8	11			-13	-8
number .	-7		11
number . |	-7		11
number 0	-27	30	12	11	-9	-8	-10		9	-13	-7		-11
number 0 gets		13
number 0 is	9		7
number 0 |	-17			7					16
number _ gets		13
number _ is	9		7
number _ the	-13	7					11
number _ |	-29		13				-6		15				10
number for	-9						15
number for the	-9						11
number of	12
number |	-11		10										7
numbered													11
numbering	21	-13
numbering .	18	-12
numbering _ |	12	-9
numbering |	18	-12
numbers	11		-9				6	6
numbers .	14								-9
numbers _ |	18								-9
numbers i							9
numbers |	14								-9
nvm								-7	16
nvm _ it	-11								15
nvm _ this									10
nyet	-16		22
o	-22	-16	29				11
o '	7		-11				10
object	12	-14
object _ being	15		-10
object to	15	-14
object to being	15		-10
objection		16		-7				-8
objection .		7	-8
objection |		7	-8
objections	-28	13	6					12	9
obviously	16			-7
obviously i	10
obvs	13		9					-9
october											8
odd	18
odds	7		-9				8
of	19					7
of "	26	-20
of 0			7		-14	11
of 0 <resource>					-14	15
of <ballot>	-14	23	8					-7	-6
of <ballot> |	-7	16
of <player>	-16		-10			16			12			13	-6
of <player> '									13
of <player> |	-14	8	-9			7						15
of <resource>	8		-6		18	-12					-8
of <resource> ?					11
of <resource> before					10
of _ '									13
of _ 0		20	-7
of _ <player>	-13	7			-6	15
of _ <resource>	-36					40							14
of _ ?					10
of _ account	6
of _ against	7
of _ and	32	-10	-6	-13		-8
of _ as	16	-9	13	-7								-9
of _ before	-9				9					9
of _ bit		-7	9					6
of _ but	10
of _ days	10												-6
of _ dice	9
of _ for		-10	10	-6		7				13
of _ game	-27	-6	8								24	9
of _ has												6
of _ have		-10	16
of _ i	-14			10								16
of _ in													7
of _ is	-12								9				9
of _ it	12					-6
of _ message	-10							6			9
of _ new	8
of _ proposal	-14		6	11
of _ says	12
of _ shorter													6
of _ so	-12			20					-7
of _ that			16								-6
of _ the		9
of _ this	-8	11
of _ time									14
of _ to	-9					6	7			-6	13
of _ vote		-7	-9	18
of _ wants	9
of _ while	8
of _ who						9
of _ will	9
of _ with		28	-28
of _ |	-12	8				-10			8			6	-7
of a	17			-7			-7	-12				7	7
of absence	-12									24	-7
of all	-7		9			7
of anything	-6							8
of approval		15	-8
of business	-10		8							10
of getting	10
of hands	-14							25
of hands |	-6							11
of interest				7									7
of it	8	-22		6	-6
of it |	19	-16	-11	11				-7	6
of me	32	-10								-9		-11
of me says	12
of me wants	9
of mine					-6	15
of mine |	8	7
of my		-8	-10		7	40	-8	8	-9	-7	-11
of my <resource>	-31				9	34
of my account	6
of now	-8										12
of now |	-7					6
of office	7
of one	-18	7			7	-6						9	8
of one <resource>	-7				8	-6							10
of order	10
of quorum										11
of tea												7
of ten	-8		11
of the	17				-11	9		-7
of the bit		-7	9					6
of the dice	6
of the game	-15		9								18
of the shorter													6
of them					15
of them |	-11				11
of these										7	6		-6
of these days	10												-6
of this	-20	-12		12	-7	9			-21		28	11	-15
of this message	-10							6			9
of this vote		-7	-9	18
of this |	7
of today	-8									11
of truth	-11							16
of two	-9				6								13
of two <resource>	-14				7								12
of us	10		7
of us who	12
of what	-14			15
of what i	-14			15
of which	-7	11	9
of who													11
of work	15
of you	7		-20	10
of you |	-11	7		10
of your									13
off		8		-10	-7				9				-7
off .		-9							8	-7		6
off . |	8	-7							12			7
off _ a										11
off _ agenda									9
off _ fence	-12	8	19	-11
off _ i			6
off _ one	12				-6			7	-7
off _ player										-9	14
off _ roster											17
off _ table	-19							-8	32
off _ the	-14		6					7
off _ undefined											10
off _ vote	-7							20
off _ |	9	-10			-8			-7	23		-7	6
off and									6
off by	12				-6
off by one	12				-6
off for											9
off it	-12		10					7	14
off it |									16
off my	23	15							-9	-8	-14
off on	-11	20	-8							10
off the	-15			-12		-7	-12		21		10
off the agenda									9
off the fence	-12	8	20	-11
off the player										-9	14
off the roster											17
off the table	-19							-8	32
off the vote	-7							20
off this	-7		6						-10		19
off to							11	7	-12	11	-9
off to the								10
off |		-10							7	-9			-6
offence	7
offence _ |	7
offering	8					7						-6
office				7		-7
office _ |	-7									7
office |	-12				8
officer	12		7									-7
official		-9	-6	24
official _ is	-13			17
official _ |	-6			11
official proposal													12
official shrug		-6		10
official vote	-7			14
official vote is				9
officially	-6	-8	-8	8				12	-8				18
officially .	-7							10					7
officially . |				7
officially :													10
officially _ |	17
officially |	-10							9	-6				15
often	35	-9							-15			-6
oh	23	16	-33	-8	14			-7	9	-8			-9
oh _ i	11		-7						8
oh _ |	24	17	-26										-8
oh dear	-6								12
oh i	11		-8
oh no	29		-26
oh no |	26		-24
oh well	10
oh well |	11
oil	-15		20
ok	-16	20		-13	-7			16	10	-8	-7
ok _ i	-10		15
ok _ stop	-9	7
ok i									6
ok ok	-10	9							10
ok u	-6
old	21			-8	-7	-7	12			-7	-10		-6
old _ used	9	-7		-7
old _ |						-9						11
old rule	12
older	-10											16
older _ wins	-7											9
older rule	-14											16
older rule wins	-7											9
on	9	9							-7
on #		10	9
on # 0		10	9
on .							6		-9			7
on . |			6				7		-9			7
on 0	-16	31	27	8	-14	-15	-6	-7		-14	-8		-10
on 0 |	-23	26	12
on <ballot>	-14	12	11	29	-10		-7		-13	-11	-8	-7	-8
on <ballot> and	-10	8	10
on <ballot> i	-10	10		12
on <ballot> is	-10	-8	22
on <ballot> |	8	9	-9	9
on <player>	21		-12	-8	-22	16
on <player> '	-8	11										7
on <player> |						15
on <resource>	-10				40	-17							-7
on <resource> |	-12				22	-7
on ?									9			-7
on _ '	-8	11										7
on _ 0	-8	19	20			-10			-7	-7			-10
on _ 0th	15
on _ <ballot>	-8	-7	-9					16	10
on _ <player>	12	7			-7	-12						8
on _ <resource>					20	-9
on _ ?	-7		7					7
on _ a	-7											9
on _ all	-10				7
on _ and	-16	8		9								14
on _ as					7					12	-6
on _ back	9	-7
on _ ballot	-9	19	-21	12
on _ behalf	-13						18
on _ bus	7	9	-6
on _ but	-18	10				7
on _ dice	-6						14
on _ docket	12								-7
on _ door	10
on _ draft	-8							12
on _ fence			-25	17
on _ for	-14	13				8
on _ from	-6	-13	8	-7						26
on _ hand	14
on _ i		6	-14	15									-6
on _ in		13	-8
on _ is	-6	-8	26
on _ it	9
on _ keyboard	-9		9
on _ kitchen	21								-13
on _ library								8
on _ losing	8
on _ mark	-9			11
on _ me	-9										10
on _ name	-7									18
on _ needs							9
on _ nelly	-17		23
on _ ninth											10
on _ now								8
on _ of	-13		13									8
on _ one	-6	-11	7	15				11	-6
on _ other		7	-7
on _ phone		-9	-6		10				8
on _ proposal	24	-22						19	-25				-7
on _ question		10
on _ road												8
on _ roll	12
on _ rule	8			-6					9
on _ side			7
on _ sidelines	-7									16
on _ sides				13
on _ so				6					6			8
on _ still	20		-7
on _ tab					14
on _ table	-17						18
on _ the	6	8			-7		10					-7
on _ to	8							10	-7
on _ train	-8	22	-12
on _ undefined	7	-13	21	-7	-7
on _ until										14
on _ vote		-15	-17	21
on _ way											7
on _ with	15		-13
on _ wording	11
on _ yet						9
on _ you	-23	13	23
on _ your				9
on _ |		15				7			-13
on a	30	-13		-11		-9	-12	11		9			-10
on a <resource>	13
on a roll	12
on a train	-9	13
on all	-8												11
on an	14		-7
on and	-6						13
on and the	-8						13
on baby							7
on baby needs							7
on board		23	-12
on board with		7	-9
on both				9
on both your	-7			9
on everything	11	-8
on fire |	8
on friday	12							-6
on grounds	-14											10
on grounds of	-14											10
on hiatus	-12									22
on hold										22
on holiday										8
on i	-9		7
on ice										14
on it	21		10		-7				-8	-7		-12
on it and			-9
on it |	25	-14	14		-6				-8	-6		-12
on leave	-17									24
on leave from	-12									19
on me	12		-9	8						-6
on me <player>	20				-8	-11
on me |	-8					15
on monday				13
on monday |	-13			15
on my		-9	-8	-14			12	35	-9		-10	-8
on my <ballot>	-8	-7	-9					16	10
on my behalf	-13						19
on my name	-7									18
on my phone									9
on my proposal	16		-8					16	-19
on my tab					15
on one	13		-16										9
on our	17								-6
on pause										9
on reflection	7								9
on reflection i									10
on saturday |		7				6
on second	-9								13
on stragglers	8
on that		13	-7		7								-6
on the		9						-9			-7
on the 0th	15
on the ballot								10
on the bus	7	9	-6
on the dice	-6						14
on the docket	12								-7
on the fence	7		-24	16
on the keyboard			9
on the list	8
on the losing	8
on the ninth											10
on the other		7	-7
on the proposal	7	-11	11
on the question		10
on the road												8
on the rule	10
on the sidelines	-7									16
on the table	-17						18
on the train		13	-11
on their												13
on them	8				9							-7
on them |	8				9							-7
on then	-20	27	-6
on then |	-27	29
on these	16			-12
on this	-11	-8	-10	31				15	-14	-6			-7
on this one	-16	-10	8	16				12	-6
on this proposal	-6	-10	8	8				9	-9
on this vote	-7	-11	-10	22
on this yet						9
on three	-7											7
on thursday	-7	11		7
on tuesday		-7				11						8
on tuesday |	-8					13
on whether	7							10	-7			-8
on without	-9										10
on without me	-9										10
on you	-14	7	10
on your	6	-8	17
on your nelly	-17		23
on |		-12	23	-9	-8	-8			-10			9
once	27	-13		-6		-6						-7
once .		-9	-9		19
once . |	10	-8	-9		6
once _ 've	8
once _ a								11
once _ i	-13				18
once _ that	22												-15
once _ |	7	-8	-9
once i	8	-6	13
once i 've	8
once my	8
once the	13					-9	10
once |		-8	-9		17
one		6			15			-6
one 's	-8		-7									8
one .		-8							7
one . |										8	-7
one <player>			13						-7
one <resource>	-23	-10	-12		54	10	-11		-10	-8	-9	-7	6
one <resource> and	18
one <resource> for	-14				10	14
one <resource> from					8				-6
one <resource> is	15				-13
one <resource> please	-9				23
one <resource> to	-14				20	6
one <resource> |	-30				32	-6							7
one ?		13
one ? |	6
one _ <player>	-6					7
one _ <resource>	-23				20	10
one _ ?	12												-6
one _ a	28	-17			-16	-6							15
one _ against					9
one _ and	-11	7				9			-7		8
one _ aye	20	-16
one _ each	-11												13
one _ for	-51	13	28		9	9			12
one _ from	6				8				-6
one _ here	11
one _ i		7	7						-8
one _ in	-16	11			8	8
one _ is	17	13			-13				-11
one _ it	13		-7						8
one _ me	-12		7				10
one _ my	-14	11	9
one _ nay			10
one _ never	14	-7
one _ no	10		-19
one _ of		18			-8
one _ or	13
one _ per													14
one _ please		-6			17		9
one _ pun	26		-19
one _ the			17		-8	-7		-7					10
one _ them					8
one _ these	15												-6
one _ to	7		-9	-8	15		9
one _ undefined	24		-6	-10	-8						-8
one _ vote		11	-7
one _ which	-19	12			14
one _ with			-7	7
one _ you												7
one _ |			-8		21	-9						-6
one about	-11								15
one and	-8		-9	7					10
one bot								7
one d0	-6						24
one day	9
one die	-11				-7		26
one for	13	-17	-14				6				-7	-9	14
one for the	9	-8	-10		-6								17
one from	-31	12	29
one from the	-19	15	14
one hand		19	-12
one has	6
one i		-8									8
one in		-17	15
one in the		-12	16
one is	-10	22
one more	8	12	-6		12			-10
one more <resource>	-18				24
one more for	-29	8	19
one more in	-6	9
one more pun	26		-19
one now	-23					15
one of	8	7											-11
one of them					8
one of these	15												-6
one on		-10	17
one out	-17		-9	26
one out |	-8			13
one please	-28			26	12
one please |	-28			25	13
one point			-12										11
one point |	10		-12
one six	-8				-6		19
one three	14						-6
one to	-13		15				7
one too					7
one up	-13	14							6
one up for	-13	14							6
one vote	11		12	-10	-9
one vote against			6
one vote for	-14		17
one vote to	16		-17
one vote |	19	-9
one way	15
one who	-23	15	8			11
one |			-6						8		-7
ones	20	-9	-9						-8
ones .			12
ones _ |	18		-16								6
ones |			10
only	30	-8		8		-16		-7
only .		-6		14
only . |		-6		14
only _ <resource>	9
only _ a	-19				7							14
only _ for											13
only _ my			6
only _ so	-6							7
only _ the		-10		7
only _ to	8
only _ you	9
only _ |			-8	14			10						-9
only a	11
only just						6
only one	22		-22
only the	21		6		-13
only thing	9
only to	18
only |	-10	-6		24
onto	-11	9	-10				8		9
onto the	-10	9	-8				9		9
oops			17
oops wrong	-19	-8	27
open	8	-17						29	-14
open .	-24		21					9
open . |	-24		21					9
open 0	-9												14
open _ my	-6							14
open _ on	7								-7
open _ this								7
open _ voting	-7							13
open _ |	-13	-10	15					20	-7
open for	27							-23
open it	12	-8
open on	-7							14
open on this								7
open the								16
open the voting	-7							13
open voting	18								-9
open voting on	7								-7
open |	-27		21					14
opened	19			-8
opened _ |	13
opened it	14
opened it |	14
opened the	8
opened |	7		-7
opening	-7							17
opening _ vote								7
opening the	7
opening the vote								7
opens	9							-10
opinion	11		-12	8								7
opinion .				14
opinion . |				9
opinion _ |				9
opinion |	15	-8	-7	8
opinions	-8			18
opinions |	-7			10
oppose	-16		32
oppose .	-20		24
oppose . |	-15		18
oppose _ and		10
oppose _ motion			8
oppose _ |	-23		27
oppose it	16	-17
oppose the			7
oppose the motion			8
oppose this	-14	12		8
oppose |	-20		24
opposed	10	-25	27	-9
opposed .	-17	-9	36	-7
opposed . |	-7	-9	26	-7
opposed _ |		-10	21	-7
opposed to	15	-7
opposed |	-9	-18	36	-8
opposing	13	-11
opposite	-10	17
opposite _ |	-25	-7	17	13
opposition		-27	35	-10
opposition .	-8		15
opposition . |			7
opposition _ <ballot>	-8		16
opposition _ |			10
opposition to	-8	-7	18
opposition to <ballot>	-8		16
opposition |	-8		15
options	12		-7
or	42	-16		7				7	-11			-6
or 0	24						-11
or 0 |	18						-11
or _ ?	18
or _ and	-10							9			10
or _ any			21					-9
or _ for	7
or _ i					6			6
or _ is	13
or _ it	6				12
or _ that	12
or _ the													9
or _ you	-21			26
or _ |	39	-11	-12		-15		-11	6	-8	7		-8
or a	10	-10
or at			19					-7
or at any			21					-9
or down								14	-6
or false	7
or is	9
or just	8
or lose					14
or no								14
or not								7
or per	7
or so	-8				6					8
or the	25								-12
or two	16
or will	-8						11
oracle	-11						14					11
orchard	7		8
order	16	-14	-8		24			-7	10	-7		-12
order !	17
order .	17	-8
order . |	14	-7
order _ <resource>	-14				22
order _ mine	10
order _ |	28	-14						-6	9
order for	8
order order	17
order order |	19
order |	29	-12										-6
ordered	-6											18
ordered .	-15											19
ordered . |	-15											19
ordered _ |	-15											19
ordered |	-15											19
ordering	-21				26
ordering a	-18				21
original			11
original _ |	7
other	12			6				-8				-8
other .	-11	17
other . |	-17	10	9
other _ i	8	7	-7				7		-12
other _ |	-8			7									6
other half	15
other one	-11	13	13						-7
other way	-7	11
other |	-11	17
others	-22	9		13					13
otherwise												14
otherwise .		-7										15
otherwise |		-7										15
ought	11
ought to	11
oui	-10	30	-19	-12
our	30		9	-7			-8				-7		-8
our _ 's			12
our _ ?	-15		17
our _ and		-11	11
our _ game	8
our _ has	13
our _ |	21												-9
our new		8
our old									6
ours	17		-9	7
out		-14	-7	19	-6						15		-6
out .			19	-7		-6	-8				9	-8
out . i			8
out . |	16		7				-8			-9	-6
out _ a	7	9
out _ be	7		-8
out _ good	-11										19
out _ i	10	-9			10
out _ it	6								11
out _ my	-11				9	18
out _ office	7
out _ quorum	-8									11
out _ so	-8	-10	12
out _ the	17	-15			-8			-8		8	6	-10
out _ this	10		-8	8					-11		13
out _ time	11
out _ undefined				32					-15		-7	12
out _ vote	6		-15	18
out _ you	18		-19								9
out _ |	-11		8	12	-7	-8	-9	12		-12	6
out and										-8	12
out at	12											-8
out for	-33							8		25	12
out for good	-11										19
out from										8
out i				11
out in	34	-15	-9	-12
out my	-13	-10	13	11					11		-8
out of	27	-10	-16		-7	8			-7	10	-7	-7
out of it	7
out of my	-6				7	19
out of office	7
out of quorum	-8									11
out of the		-8		6	-7						10	-7
out of this			-7	9							9
out on	11				10
out on a	13
out please	-7							13
out please |	-7							13
out the				15				9	-7
out this	-9			8							9
out to	6		-8
out to be	7		-8
out who								6
out with	8	10	-8	6							-6
out with a		11
out |			15	20		-9	-9		-14	-8
outcome	14			-7
outcome _ |	14			-7
outside	24	-8		-7						-8	10
outside the											8
oven	-7	6										7
over		6	-8	-8			-7	8
over .	-24							10		17	-8
over . |	-15									14	-8
over 0					-9	10							12
over 0 <resource>					-9	11
over _ <player>						7
over _ <resource>		-6			19								-8
over _ dead	-16	-9	27
over _ shoulder					6
over _ the		7						6
over _ words													10
over _ |	-8		-7	-9				-9	16	6
over a	21		-19		7
over a <resource>	6				9
over here		7
over here |		7
over it	19								-8
over lunch		9
over my	-11	-18	27								14
over my dead	-16	-9	27
over my shoulder					6
over the	15	19	-12		13	-10			-12				-9
over the <resource>					21	-13
over to	7		-9					9	-7
over to <player>						7
over to the		7						7
over |	-30	16	-7					13		17	-8
overdue	-12	21
overdue |	-12	18
owe	25	-25			-10	12
owe <player>						7
owe <player> |	-9					10
owe _ 0	26				-7	-16
owe _ |	-31					34
owe me	33				-8	-21
owe me 0	23				-7	-14
owe you	25	-24
owed	-13											13
owes						-7	8
owes me						-7	8
owing									12
owl	7	9	-6
owls	-16		19
own	10	-10	-19	7	-16				11		-6	13
own .												10
own _ <resource>	-7											13
own _ ?	8
own _ than	-9												13
own _ to									10
own _ |			-13			8	10		-7
own bill								12
own more	-9												13
own more than	-9												13
own proposal									8
own |												10
own/	16	-11	-11	-6				34	51		-7		-7
own/!	-33							41
own/"	21					7			-13
own/'	-16					7		9	7
own/'d	-6							9	6
own/'ll	9							-12	15
own/'m		-8	-8					11	17
own/'re	-9							8	9
own/'s		-8	-6					18	15		-6
own/'t	10							-10	23
own/'ve	12							18	-12
own/*10	-32							22	20
own/*2	-24	-11	-12	-6				-13	42			-7
own/*3		-9	-9	-7			-7		33				-8
own/*4	-16	-6	-7					25	18
own/*5	13	-16	-17	-10	-7	-12	-10	22	29	-9	-9	-10	-14	-6
own/*6	15	-18	-18	-10	-10	-9	-9	30	37	-10	-11	-9	-11	-6
own/*7	28	-9	-9			-6		19	17		-7		-8
own/*8	8	-10	-10					18	24
own/*9	-15	-7						13	27
own/.		-9	-9					31	39				-6
own/0	14	-7				15		-15					-7
own/0am	-16								20
own/0d0	-11						20
own/:						12		16	-8
own/<ballot>	-28							18	23
own/<player>		-8				12			7	-7
own/<resource>					19	28	-6	-13	-28				-7
own/?	25								-12
own/a	36	-9	-9						7				-7
own/abandoning	-8								16
own/abort	-18							-10	27
own/about	40							-13	-11
own/above								9
own/actually								13
own/after									13
own/afternoon									7
own/again									8
own/agenda	-10								14
own/all	-12	-9	-7			-6		7	30
own/allotment	13							-7
own/along	-13								17
own/already	-14								24
own/always									11
own/am	-15							11	16
own/amendment	-12								21
own/amendments								11	-7
own/an								10
own/and	-11	-9	-13	-7	-7		-6	32	30			-6	-7
own/another	7
own/answers	7
own/any									10
own/anyone	-11							-6	24
own/anything	14								-13
own/anyway											7
own/are								24	-11
own/as	-22	-6	-7	-7				23	16
own/ask	-11							15
own/asked	13								-7
own/at	24	-10	-6		-6			11	-6				-7
own/author	-15								24
own/away	-14							15	8
own/ayes								19	-12
own/back		-7						-7	34	-6
own/bad									12
own/baked	-7							10
own/balloon								-9	15
own/ballot				-6				30	-17
own/ballots	-20							29	-7
own/bank	17							7	-21
own/barn	-7								12
own/be	28	-7			-6		-6	14	-10				-8
own/because	20								-11
own/been								19
own/before								-7	18
own/begin	-14							30	-11
own/behind	-9								9
own/better								-7	13
own/between	16								-10
own/beyond									12
own/bill								9	7
own/bin			-10					-11	22
own/binning	-10							-6	19
own/bit	16							-7	-7
own/borrowed	9
own/bot	-38							28	22
own/bounty	-6					8
own/box								20	-9
own/bring	-6							20	-10
own/broke	-10					7
own/broken	8
own/bury	-11								19
own/but	24				8			11	-22
own/buy	-8				24				-10
own/by									25
own/call								27	-12
own/calling	-19							14	9
own/came	23							-7	-9
own/can									18
own/cancel								-7	16
own/cancelled	-25								30
own/cast	-15							23
own/cat	7								-8
own/catch	19								-8
own/chat								13
own/clause	31								-15
own/clear	-11							7	12
own/coat	14							-6	-6
own/come	-13							12
own/comes	10
own/coming	10
own/commas								7
own/commence	-16							24	-7
own/comments	17								-11
own/complained	-9							11
own/consider	-21	-6							35
own/considered	24								-15
own/cost	11								-9
own/could	13								-11
own/count	-7							12	8
own/counted	-11							7	9
own/covers	15								-9
own/crickets	18								-8
own/ctrl	-8								16
own/d0	16								-7
own/days	7							23	-16
own/dead									15
own/dear									11
own/debate								9
own/decide	6
own/decision	-6							17	-8
own/declare	-14							17
own/delete									18
own/did									7
own/didn									6
own/discussion								14	-10
own/division	-9							23	-6
own/do	17				11				-12
own/docket									6
own/does									7
own/dog	11
own/don								-14	18
own/done	-17							16			7
own/dont									14
own/down	-13		-7					7	21
own/draft	-12	-8			9		6		17		-6
own/drafts	-7										9
own/drawing	12							-12
own/drop									6
own/dropped									12
own/dropping	-9							-6	27
own/early	15							-8
own/edits	-10							17
own/electorate	-11							17	-7
own/else	-7								14
own/enough	-13							26	-9
own/ever								11
own/every									8
own/everybody	-17							25
own/everyone	13				-15			14
own/exactly	14								-9
own/fair	17							-15
own/family									11
own/far	13								-10
own/favour	-14					7			12
own/fee	-7					13	10		-8
own/feedback	20								-8
own/feel	10
own/feeling								7
own/final								18	-7
own/find									8
own/fine	-9						12
own/fire	-7							16	-6
own/first	9								7
own/five								-8	8
own/fix								-10	12
own/fixed	-6							12
own/flag									12
own/floor	6							17	-17
own/flowers	-12								19
own/fly								12
own/fold	-13								15
own/folks								7
own/for	22	-13	-10				7	13					-7
own/forget									11
own/form	-10							14
own/forward								-7	9
own/found	-7					9
own/four									9
own/friday	-8							11
own/from	12	-11	-8						20	-6	-7
own/further	-10							13
own/game	6							-7
own/gentle	17								-7
own/get	-26				7		-7	33	12
own/give	24							-10
own/go								7	14
own/goes	-17							25	10
own/going	-9							21	-8
own/good	8							10			-7
own/got	8								7
own/grammar	13							-7
own/hand								-11	15
own/hands	-15							28
own/happens	7
own/has	-10	-8						18	14
own/hasn	22							-17
own/have	-16	-6				10		15
own/haven	-8								14
own/having	-13							9	15
own/heart	-15								15
own/help	-8							12
own/here	-21							19	14
own/hereby	-18	-7						8	22
own/hold	19							-11	-7
own/holding	21							-8	-10
own/home								-12	11
own/honest					9
own/how								-6
own/i	10	-8	-9					14	33				-7
own/idea	17		-7			7		-19	11
own/ideas	-6								14
own/if	9							7	-9
own/ill								-15	18
own/im									16
own/in		-13	-9					6	21
own/into	-9							8	23
own/is	25	-10	-8		-7	-8		14	12	-6		-7
own/isn	23								-15
own/it		-11	-10					16	46		-6
own/its	19	-8	-13						16				-11
own/judges	11
own/just									12
own/keep	20								-12
own/kick	-7							15
own/kill	-22								27
own/killing	15							-7
own/kindly	14							8
own/kitchen	13
own/know	-11								15
own/last	27							-6
own/launching	-13							19	-6
own/law	-7							-7	17
own/least									8
own/leave	18							-10
own/less	17								-9
own/let	-8	-8						24	7
own/lets	-17							24
own/light	-9							13
own/like								10	9
own/likes									11
own/line	7
own/list	-21								31
own/little	-10							9	12
own/live	-15							25
own/lobbies								12
own/longer	12
own/look	11								-9
own/loophole	6
own/lose								7
own/lot	9				10				-8
own/love									7
own/make	-10							18
own/many									10
own/market	16								-11
own/may								15
own/maybe	14							-7
own/me	27	-7	-7		7		7	-16
own/mean	7
own/meant	6
own/merely	17								-11
own/mess	17							-6	-7
own/might	13							-9	-6
own/mind								-8	8
own/mine						-15		6	21
own/more									16
own/most								7	-6
own/motion	-20								26
own/move	-9							24	-9
own/mum									8
own/must									10
own/my	15	-15	-11	-8	-6		-7	22	23	-7		-7	-9
own/myself	8							-9	7
own/naturally	11								-7
own/nays	-16							31	-12
own/need	-8						10	-6	6
own/needs								-7
own/never	-18								28
own/new									13
own/nice	20								-19
own/nine									11
own/no		-8	-16					17	25	-6			-10
own/nobody	-14							14			7
own/noes	-11							23	-8
own/noise									9
own/not	42		-11	-6				-10	-10		-7	-7
own/nothing					7			12	-10
own/now	-31	-7	-8			-6		47	15
own/number							11
own/numbers	11							9	-12
own/nvm								-7	16
own/objections	-14							13	10
own/obviously	10
own/of	8	-10	-8	-6				21	11				-6
own/off								8	19	-6
own/officially								14
own/oh	-16								18
own/ok	-29							26	17
own/on	12	-12	-10	-8			-7	35	-7	-6			-6
own/once	11
own/one	9	-9	-12					-9	30
own/only	27							-12
own/open								22	-15
own/opening	-15							19
own/or	14							24	-26
own/order	-10								17
own/other	11							-9
own/our	18
own/out	-15			-7				39			-7
own/over								24
own/own	-6							6	9
own/paper									9
own/parking	-8							8
own/part						9
own/passes	-10							13
own/people	-15							21
own/period								14
own/person	7
own/player	14
own/players	9
own/please	-7	-8		-7	-9		-7	22	24	-8
own/pls			-7					20
own/plug								-8	14
own/points	8								-6
own/poll								7
own/polls								24	-10
own/pretend	-10								13
own/proceed								6
own/project								-7	13
own/proofreading	-7					14
own/prop	12							-7
own/proposal		-8	-9						33				-12
own/propose									16
own/proposed	-15								23
own/pull	13							-7
own/pulled	17								-10
own/pulling									20
own/put	7							13
own/putting	-12							11
own/question	-20							29	-9
own/queue	-13							13
own/rather	-12							8	9
own/read					10
own/reading					9
own/reads	-7										9
own/ready								25	-10
own/really						10
own/record	-15								15
own/regardless	-14							19
own/release	-6							16	-6
own/remember	6
own/remove	-21							-12	32
own/repair									9
own/rescind	-13							-7	21
own/rest								9	-8
own/retire	-9							10
own/retract									17
own/retracted	-16								21
own/right	-12							24
own/ring	-16							16	9
own/rip	-20								26
own/roll								8	-8
own/rolling							10
own/rule	-7	-6					-7	11	33				-11
own/run	-16							17
own/rushed	6
own/s	-13					7			8
own/said								11
own/same	-20								23
own/say								9
own/says	8
own/scam	14
own/scrap	-9								20
own/scrapped	6
own/scratch	-11								23
own/second									12
own/section						9			-11
own/see	14							6	-17
own/send	-23							22
own/sending	-18							6	9
own/sent	-9								20
own/shall	10
own/she								7
own/shed								-6
own/should	12								-7
own/show								18	-8
own/shredder								-14	20
own/since	-14							10		9
own/slow	8
own/so		-8	-10	-6				23	13
own/some	21							-9	-7
own/somebody									7
own/something								-11	21
own/sorry	10		-8					-14	19
own/spare	-7								8
own/speak								8
own/spelling	9					8			-8
own/stands								11
own/start									12
own/starting								14	-6
own/starts								17
own/still	18							-13	-7
own/stop	8
own/strat								7
own/straw	7
own/strike								-8	15
own/submission	-7							-8	20
own/submit	-18							30	-7
own/sunset	14
own/sure	9
own/table	10							-10	8
own/take									29
own/taken								17	-9
own/taking									19
own/talk	13	-6							-8
own/tax	-9							-6	22
own/ten						12		-9	-7
own/text	-7							7	8
own/than	14							8	-9
own/thanks	11
own/that	13					-10			21				-10
own/thats								19
own/the		-8	-8					42	26
own/them						11		10	-8
own/then								-7
own/there	14							-8	7
own/these	20							-6	-14
own/they	-13							13
own/thing	6
own/think								-7	8
own/thinking	10							-8
own/this	-33	-11	-15	-7				23	61		-8		-9
own/thought	-13								16
own/thoughts	16							-13
own/three	-7				-7			9	12
own/through	13
own/time	-25	-7	-7					34	19
own/tinkering	-9							15
own/title	16								-8
own/to		-12	-12		-8	-6		43	10				-6
own/today	-7									9
own/tonight	-9								13
own/too	35							-14	-13
own/touchpaper	-7							14
own/towel								-8	14
own/treat									15
own/trial								-9	15
own/trigger								11	-9
own/try	-6								10
own/trying	8
own/turns									7
own/two	34							-20
own/ty	14
own/typo	10					-13		7
own/typos	14								-10
own/u	9				10			-11
own/under	19						-7
own/until	14								-7	-6
own/up	-19	-7						30	15
own/ur	-6							16
own/us	-10							12
own/version	-10							9	14
own/votation	6							10	-13
own/vote	-11	-13	-10	-7				52	-10
own/voted	-14							16
own/voters	-8							18	-8
own/votes	-21							39	-12
own/voting	-9	-8	-8	-7				42	-10
own/w	8								9
own/wait	-9									8
own/want	17
own/wants								-6	11
own/was	-10					11			11
own/we								21
own/weather	-9							8
own/week	9												-8
own/weekend	8
own/welcome	7
own/what	28								-15
own/whatever								6
own/when	9							-15	14
own/where	15								-12
own/whether	7							9	-11
own/which	7
own/while	-8				17
own/white									13
own/who	-14					13		-8	15
own/whole	-14								22
own/why	17								-11
own/will								8	6	7
own/windmill	12								-10
own/wish	21							-16
own/with		-9	-11						31
own/withdraw	12							7	-7
own/withdrawing	18								-16
own/withdrawl	-6								18
own/withdrawn	-18							-6	25
own/withdrew	18								-10
own/without	8
own/won	-8								13
own/word	14								-10
own/wording								10
own/words								-7	9
own/work							6
own/would								8
own/wouldn	-6							8
own/written	-9								12
own/wrote	20							-13
own/yanking	-10							-7	20
own/yeah	-7								13
own/yes	10							8
own/yet	19							-10
own/yolo								12
own/you		-7						14	12
own/your	-8							28
own/z	-8								16
owner	12
owning	16		8		-11	-10
owns												7
owns _ <resource>	-8											9
oxford	7
oxford comma	7
packed		-10	9
packing	-8										19
page	17		-16									7
page _ |	20		-14
pages	6			10
paid	17	-10				14							-6
paid me	17	-7
paid the	8		10
pains	-12											14
pains me	-12											14
paint	-16	17							9
pair	-11				13		13
pair _ <resource>	-8				14
pair of	-13				13		14
pair of <resource>	-8				14
palm						8
palm with						8
paper	6	-12							8
paper .	13							-6
paper . |	13							-6
paper _ |	12		15	-9				-6
paper |	13							-6
paragraph	7		12								-7
paragraph .			9								-8
paragraph _ |	10
paragraph |	10		9								-8
paragraphs	7
parcel	-10											13
parish	7	-8				6
parish _ |				7		8
parish council			-10	6
park	-8				-7					28	-8
park _ for	-8									14
park _ on										12
park me	-20									31	-7
park me for	-8									14
park me on										12
parking			-7					8
parking levy									7
parking rule								10
part			-9	13	-9	6			-7			7
part .		7									6
part . |		7
part _ me	8
part _ the	-7			12								9
part _ |		7
part of												8
part of me	8
part |		7									6
particular													9
parties	9											6
partner						6
party	16		-7
pass		13			-7				-7				-6
pass .	-6	-18	21
pass . |		-10	9									6
pass _ i	18	-6
pass _ the	19		-7	-8
pass _ this	-26	-8	13	22
pass _ undefined		18	-12
pass _ |	-11	18	-6	-7
pass in	7
pass it	-17	29	-17
pass on		-11		16
pass on the	17			-7
pass on this	-18	-7		23
pass the	11	-7
pass this	-11	8		13
pass |	-9		16	-7
passed	27		-9					-7		-7
passed _ driving		7
passed _ undefined	-7											8
passed my	19
passed |												7
passes	15	-9	-13					11
passes _ 'm	9
passes i	29	-6	-10		-11
passes i 'm	9
passes |					7
passing		-12		9		10
past					8		8
pasta	-7	8	8
pastry							9
patch		10	-11
patience	22							-7				-8
patience .	17							-7				-8
patience . |	17							-7				-8
patience _ |	17							-7				-8
patience |	23							-7				-8
pause	-23									38
pause _ |	-8									16
pause me	-10									25	-8
pause me |	-8									16
pay						12				-7			8
pay <player>	-17					30
pay <player> 0	-10					19
pay <player> the						7
pay _ 0	-10					19
pay _ <resource>	7				-10	-9							16
pay _ the						11
pay _ to	17					-9
pay _ |					9
pay attention	14					-10
pay you	12
payable	13
payday	-11				8	7
payday .	-9					11
payday |	-10					10
paying	-8	-7				26
paying <player>	-16					23
paying <player> back	-7					11
paying _ 0	7
paying _ back	-7					11
paying _ the	-11					14
paying you 0	8
payment	-11				11							11
payment _ |	-10				17
pays													18
pays 0	-10												13
pays 0 <resource>	-10												13
pays _ <resource>													9
peace	-11					8						7
pedant	-9	7									7	7
pedant _ |	-10	10									7
pen		6
pen .		6
pen . |		6
pen _ |		6
pen |		6
penalties			14
pencil	8
pencils								8
pension	-14	16	-7		6								10
pension scheme		11
people	16		6	-9				12				-8
people .	-15		17
people . |	-16		18
people _ the	17							-11
people _ |	-29		22					10
people are	-10		13
people decide |								8
people who	-7	7							7
people |	-11		15
per	11	-9							-11				23
per _ or	7
per _ |	9	-8							-11				23
per day													11
per week	12								-9
per week |	12								-9
percent	13		-8										10
perfect	-11	16	-7
perfectly	-7	-11	-6	19
perfectly _ |	-6	-11	-6	19
perhaps	14	-7
period	-17	7	-6					14	-7			10
period _ undefined	-8											12
period |	-8											12
permanently	-8										25
permanently .	-6										18
permanently . |											16
permanently _ |											14
permanently |	-10										25
person	32	-9			-8
person .	13
person . |	13
person _ |	15
person |	13
personal			7
personal |	-10		14
pet	-6		8
phase	-12							19
phase _ |								6
phone	9		12	-8			-7
phone .										8
phone _ in										11
phone _ |			13
phone |		12	-8							6
photo	7	8	-14
photo _ |	-12	16
photo of	11	-7	-6
photos	12							7
photos _ the	6							7
phrase	7
piano	9		-8
pick	-11	-8	11				20
pick the	-18		13				16
picked	11
picking	-6				21
picking _ a					11
picking up					22
picking up a					11
picks													7
pictures	7
pie		22	-9
pie _ |		17	-9
pieces					9
pigeons	-16	16
pile									8	-6
pile _ undefined	14		-12
pile _ you	-8		7
pile _ |	-17	-6	22
pile |	14		-11
pint	11
pirate	-9	12							8
pirate _ |	-9	12
pity						12
pizza	-12	11		-7							14
place													17
place .	-18			9							14
place . |	-8			9
place _ |	-8			9
place gets													10
place |	-18			9							14
placet	-19	24	-7	-8
plague	-7			9
plague _ both	-7			9
plague on	-7			9
plague on both	-7			9
plain	8
plainly												6
plan	14
planning	9	-7
plant	-13		11			7
plate									11
plate .									11
plate . |									11
plate _ |									11
plate |									11
play		-19		-12	-6		7			12	16		-8
play .	12									8
play . |	12
play _ i	-14									11	11
play _ |	9											7
play anymore	-6										10
play for	-12									9	9
play |	15	-14	8	-7						7
played						-6						8
played .						-6						8
played |						-6						8
player	-14				-9	-7	-6		-6		25		17
player .	-16		-6							9	15
player . |	-6	-9	-6							9	15
player ?	7
player _ 0	10												-7
player _ hold													7
player _ i	-10	14
player _ one													12
player _ the													10
player _ undefined											7
player _ |		-9	-7								28	-7
player gets													11
player gets one													8
player list										-12	19
player list |										-12	16
player may	-7												14
player may hold	-6												9
player must													7
player receive	11												-9
player receive 0	11												-9
player receives													8
player with											7
player |	-13		-7							7	18
players		-8		-6					-6	-9	17		20
players _ |	-14		14					6
players |	8							7
playing	8		-8		-9						23
playing .	-6										16
playing . |	-6										16
playing _ the										8
playing _ |	-17										26
playing so	12	8									-8
playing |	-6										16
please	-10								7			-8
please .	-19		-6	10	12			8	-6		8	-8
please . |	-19			8	14			10	-14		8	-8	-6
please ?	-27				21		12
please _ 'm	8
please _ 't	34					-18				-13
please _ 0	-6				-6	20
please _ <ballot>	-14	-7						18	15
please _ a		-10	21								7
please _ i		-20			19		-12	7
please _ it	-17		13						9		-6	-8	6
please _ me	-35		10	9	-9		-7		-9	20	15
please _ my	-27	20		8	-9			-13	9	9
please _ the		-11	-9	7	-6			11		24	-8
please _ undefined	-10	24	-17	-6			-7	-11	17
please _ voting								14
please _ your	18							-9
please _ |					13			12	-17			-9	-9
please accept	-11	8			-9	19				-6	8
please accept 0					-6	17
please accept my		11
please and	-7	-17			6		32
please and i	16	-19
please before	-16				6			8
please begin								10
please correct		15	-7
please count	-9	11	-9	8
please don	34					-18				-13
please don 't	34					-18				-13
please enter				11									8
please find	-9	-10	16
please hold	23	-6						-10	-7	7
please i	10
please i 'm	8
please list	-8									16
please log		8	12
please minute		-11		18
please move		-9	6					18
please open								13
please open voting								11
please put			8							7
please put me			8							7
please record	-14	16		11
please record my		21	-12
please register			8
please stop	30		-7					-7
please take	-7								12
please to	9	7
please to the	18	-9
please update	-21	10								21	-6
please withdraw	-13								20
please withdraw <ballot>	-13								20
please write		-13	15	8
please |	-15	13	-15	7	13						6	-8
pleased	-11	8	6
pleasure	-31	21	-9					-9	16		13
pleasure .	-9							-8	22
pleasure . |	-9							-8	22
pleasure _ |	-9							-8	22
pleasure |	-16	23	-8					-8	17		-7
plenty											7
pls	-11		-7		12		11			11	-9	-11		-7
pls _ me	12				10					-6
pls _ undefined	9	7	-13								-6	-8
pls _ |	-20		6		-6					24
pls bot	-10									14
pls |	8	7	-13								-6	-8
plug								-12	21
plug _ my								-9	17
plug on	-13							-11	26
plug on my	-12							-9	23
plumber	7	8	-6
plus		8	-13	10	-7	8
plus one		9
plz	-13							14
pocket	7	-6	-7			8
pocket .					6
pocket _ |	14		-6
pocket |					6
point	27	-9	-15									-6	11
point .													13
point . |	-7												14
point <player>	9
point _ |	8												13
point of									6
point |	12		-12										12
points			9			-6			-9			12
points .	-11											6	13
points . |	-11											6	13
points ?	7
points _ the	-13	-8	21
points _ |	-17	8	6										11
points |	-10											6	13
poll			7
poll _ |								7
polling							7	19	-8
polling station							8	12
polls								26	-10
polls .								7
polls . |								7
polls _ on								10
polls _ open	-8							11
polls _ |								13
polls are	-12							15
polls are open	-12							15
polls open	-8							17
polls open on								10
polls |								7
poor		-7	-8			10	8	-7	12
poor <player>						13
poor _ |	-13					10			13
poorer						12
poorer .						12
poorer |						12
poorest													8
pop						7
popcorn	18	-9	-8
popcorn is	6
popcorn |	10		-8
popping	7	-8	13								-8
position	14		-7
possibly		12									-7
post	11	-7	-7
post _ |						7
post office									6
postage	-7	10
posted	-9												11
posting	7
pot	-8					13							6
pounds	19
power		-7							11	6		7
ppl	21	-10									-8
practice		9
pray	12			-11			10
pray _ me	14			-11
pray for	14			-11
pray for me	14			-11
precedence												7
prejudice	-13	12									8
prejudice .									6		8
prejudice . |									6		8
prejudice _ |									6		8
prejudice |									6		8
present		-21	-17	42						-8
present .		-19	13	18
present . |		-19	13	15
present _ i	-12			17
present _ not	-15			24
present _ |		-22	8	17
present and	-8
present but	-17			26
present but not	-17			26
present not	8		-18	12
present |	-12	-21	8	25	7
press	10		-8	-10						10
press _ |	9			-9		7
pressure		-15	9						9
pretend	-10								12		6
pretend _ never	-10								13
pretend i									8		7
pretend i never									9
pretty				8
pretty _ |	8
previous	10		12									-11
previous _ |	9
price		-7			24	-10
price .	-12				25
price . |	-12				25
price _ ?	22				-16
price _ |	-9				24
price |	-13				25
printed	16
printed it	7
printer	15	-16
printer .	15	-16
printer . |	15	-16
printer _ |	15	-16
printer |	15	-16
printout	6		6					-7
private	15	-8
pro	-21	46	-28	-8						-6
probably	10
problem	6
procedure	-7						10			9
proceed								6
process	10				10				-6
project								-8	13
project |								7
promise	17
promised	-6	7			-9						7		8
promised <player> i						6
promised _ <resource>	19	-8	-7
promised _ i	-7
pronounce	-13											14
proof								6
proofreading	-7					14
proofreading this						7
prop	11			-10	-9								8
prop _ undefined		12	-14						8
prop |		11	-14						8
proper	-12	10					8			-10
proper _ |	-8	8					9			-10	6
properly										7		9
properly .	-15											10
properly . |	-13											10
properly _ |	-12											10
properly |	-15											10
proposal	-9		10			-6			14				12
proposal .	-15			15				-8	12				-6
proposal . |	-16		7	18					9				-7
proposal 0		19	22	-7	-6								-26
proposal 0 |		24	7						-7				-12
proposal :	-17												31
proposal : the													10
proposal <ballot>	-12	-9	-12					21	11
proposal <ballot> |		-8	-11					21
proposal ?	12
proposal ? |	9
proposal _ and	10
proposal _ it		-11	17										-6
proposal _ my	17								-10
proposal _ no	-6												8
proposal _ the	-20	7						10	8
proposal _ undefined	14		-9						8
proposal _ |	-9	15		10	-6			13					-14
proposal i	14
proposal is	15	-7							7
proposal it	-11								15
proposal please		13	-8
proposal to	12							10	-18
proposal |	-15			12				-9	13				17
proposals	15
propose	6	-10	-15					-8			-7	-7	37
propose _ anyone	-10												13
propose _ new													6
propose _ repeal													12
propose _ toast	28												-16
propose _ |	17		-6
propose a	18		-6										7
propose a new													6
propose a rule	8
propose a toast	28												-16
propose it	-8								11
propose that	-27												34
propose that anyone	-10												13
propose we	8
proposed	19	-13							13				-13
proposed .	-12								7				10
proposed . |	-12								7				10
proposed _ his	10
proposed _ |			-10						11
proposed it			-8						13
proposed it |	9		-8
proposed to	14
proposed to his	10
proposed |													7
proposing	11
proposition	-35	25						6	7				6
proposition .	-11	-9	10						12				8
proposition |	-11	-9	10						12				8
propsal	-11	13	-6										12
propsal |	-11	13	-6										12
pros	17
pros _ cons	15
proud .	6
proud |	6
provided	-6		14
pub				-6							17
pub .			-11								14
pub . |			-10								14
pub _ |			-10								14
pub |			-11								15
pull	-10	-8						-11	27
pull _ other			14						-7
pull _ plug								-6	13
pull the			11					-9	8
pull the other			14						-7
pull the plug								-6	13
pulled	23								-13
pulling									17
pulling _ one	-8								14
pulling _ plug	-10							-6	18
pulling _ proposal	-8								11
pulling _ trigger					8			11	-9
pulling _ |	-10								16
pulling it	13
pulling the	-19				6				18
pulling the plug	-10							-6	18
pulling the trigger					8			11	-9
pulling this									14
pulling this one	-8								14
pun	12	-6	-19		-9	27
puns	7								-14				15
puppy	-9	-6	7	8
puppy has			11
purchace					14	-8
purchace _ <resource>					14	-8
purchase	-7				20	-6						11
purchase _ <resource>	-18				28	-6
purchase _ |	-12											14
purchase a	-13				19
purchase a <resource>	-13				19
purchase three					8
purchase three <resource>					8
purchase was	-6											8
purchases					13							-12
purchasing					11
purchasing _ <resource>					11
purchse					9
purchse 0					6
purchse 0 <resource>					6
purchse _ <resource>					7
pure	13		-8									7
purely		12	-16	14	-6		18					-12
purely for							12					-6
purely to	-13	9					13
purposes												9
purse					9	9
purse .						8
purse . |						8
purse _ |						8
purse |						8
pursuant					6
pursuant to					6
pursued	-7										14
pursued by	-7										14
push			-8				9	9
put							-7	14		13	-8	-7
put _ <ballot>			-10					11	9
put _ <resource>	-8				19
put _ as			11
put _ cross			9
put _ down		11		9	9					-14
put _ in	9	-11		10									7
put _ on	-18	-7	-7		-8					34	-7
put _ question	-14							19
put _ to	22	-7							-7
put _ with	-7		15
put a	-9	-8	12		18
put a <resource>	-8				19
put forward	-10								10				15
put it		-9		-6				25	-11
put it to								11
put me	-36		16	13						26			-6
put me as			11
put me down		14		9	10					-13
put me in	-9	-10		14						8
put me on	-23				-6					39
put me with	-7		15
put my	-19	21		-8	-6			20	-11	7
put my <ballot>								11
put my cross			9
put the	16		-20					15
put the question	-14							19
put them						8
put this	23		-6					-15		-7			7
put this to	17							-13
putting	-14							10					15
putting _ to								8
putting this	-10							8
question	15	-10	-11					13	-7
question .								8
question . |								13
question :	14	-8
question _ i				6
question _ the												6
question _ undefined	8
question _ |	13							12				-10
question mark	10
question mark |	10
question of		6
question |	13	-11						15	-7			-10
questions						9
queue		13						12				-8
queue .								6
queue . |								6
queue _ |								6
queue |								12				-8
quick			11		9
quick _ undefined					10
quick _ |	-10	13
quick one	-7		15
quick |					14
quickly	-8	7
quickly |	-6	7
quiet	13		-6							-14			8
quiet .	24									-11
quiet . |	17									-11
quiet _ |	15									-14			9
quiet |	24									-11
quietly	11					-9
quit	10	-7	-10		-11					-9	24
quit .											12
quit _ game	-9										13
quit smoking	14
quit the	-9										13
quit the game	-9										13
quit |	17									-6
quite											7
quite _ |		6									8
quits	6
quitting			-8	-6						27	7
quitting _ |	-17									13	9
quitting just										16	-12
quiz	-7		10		7
quiz _ |	-9		11
quiz is					7
quo			22	-10
quorum			-7	18				-6	-7	11	-8		11
quorum .			-9							11
quorum . |			-9							11
quorum ?	7
quorum ? |	7
quorum _ the	11
quorum _ undefined	-10	12
quorum _ |										9
quorum and	-16			16		10
quorum but				6
quorum is	12		7							-13			7
quorum |		9	-10							14
quotation	-12				8							9
quotation marks	-7											9
quoting		11	-13
quoting _ |	14		-12
r	12		-12		-7		15	-8			10
r _ |	-11						17
race				14					10
raffle	-10		10				7
ragequitting	-10										20
rain	-30		27			11	10
rain on	-9	-10	17			12
raise		12	-6
raised			8						-7
raising					8
random	7						8
random number	-6						15
rang	24				-15	-9
rash	16							-9
rate	15		10					-9
rates	12
rates .	12
rates |	12
rather		15	-13	-6
rather _ on						9
rather than		-8						8			7
rats		-7	11
rattle	-19						24
rattle _ bones	-15						20
rattle for	-6						7
rattle those	-10						14
rattle those bones	-10						14
re	-6		11
reach	-9					10
reached	9
reached the	8
read						-9		-7	-9
read "	-13		20		-10								6
read " "	-10		14		-10								6
read .	15
read . |	14
read <ballot>			-8							8
read _ "	-10		14		-10								6
read _ 0		-10			13
read _ i	-12	9									8
read _ on	11		-9
read _ one	14			-10
read _ room	-8								10
read _ second	-8		10
read _ the	11		-8
read _ thing		7
read _ twice	-23	15	10
read _ |	19		-10	9					-6
read a	-13			8					10
read a room	-8								10
read anything										8
read both	-6	7	-6									11
read it	-8	6		13
read it twice	-23	15	11
read it |	13	-18		10
read the	22								-6
read the second	-8		10
read the thing		7
read this	19	-22	-14	-13						13
read this one	14			-10
read this |	20		-7
read |	15
reading	11			-6	8			-8				-6	-9
reading .	-13	22											-9
reading . |	-13	22											-9
reading _ in	9
reading _ on	13
reading _ |		7			-6					7			-10
reading it		-6	12
reading the	7		-10			7
reading this	18	-7	-7
reading this in	9
reading |	-7	17											-9
reads	12	-9									7
reads like	15		-10
reads my											9
ready	12		-10					27	-10
ready .								10
ready . |	8
ready _ it								9
ready _ not								10
ready _ |	8
ready for	24							-15
ready or	-8							12
ready or not	-8							12
ready to	8		-9					14					-6
ready |								10
real	18	-14										-6
real _ i	6
real _ |	23				10						-7	-10
real life										10
real one	13	-8
real |											8
realised	-14	-7		9					9		14
really		9				7
really _ |											6
reason			-10		7		7
reason .			-7				10					-7
reason . |							10					-7
reason _ |							10					-7
reason i	8
reason to												11
reason |			-7				10					-7
reasonable		-12	7										8
reasonable "		-10	9										9
reasons		10	10		-14							10
receipt	7				11
receipt .	7
receipt . |	7
receipt _ |					12
receipt |	7
receive 0	11												-9
receive 0 <resource>	11												-9
receive _ <resource>	11												-9
received	16	-17	-9	15		8						-10
received _ |		-12		18
receives	-12											9	10
receives _ <resource>													10
recess	14											-8
reckon	12
reckons	8
reconsider	7
record	-11		19	13	-6
record .	-10			-6					15
record _ as	-11		13	16
record _ vote		8
record _ |	-14		8	11
record i	16	-10
record it	-13	17
record me	-11			23
record me as	-11			19
record my	-10		18	-9
record my vote		8
record show	-8	12
record that	-12	-9		15
record |				-8					15
recorded		13
recuse		-11	-10	28
recuse _ from		-8		14
recuse myself	-14	-10	-10	31
recuse myself from	-9	-8		21
red	-13	-33	48	-10
red _ from	-11	-22	30
red light	-13	-14	29
reference	9
reflection	7								9
reflection i									10
reform	14
refreshing	10
refreshing _ inbox	10
refreshing my	10
refreshing my inbox	10
refund	9						-7					8
refunding						12
refunding <player>						6
refunding <player> 0						8
refunding _ 0	-8					14
refuse	-21	7	20
refuse to				8
refused	9	-12	6
regardless	-11							19
regardless .	-15							20
regardless . |	-15							20
regardless _ |	-14							19
regardless |	-15							20
regards		14	-15	10
register	-20		12	8						11			9
register _ as	-17	15	-7	13
register me	-17	15	-7	13
register me as	-17	15	-7	13
register my		-11	25	-9
registered	21	-9	-7
regret	15	-12
regret _ vote	17		-12
regret my	16	-12
regret my vote	17		-12
regrets	-7	-6			6				13
regretted	7
regretted it	7
reject	-14	-17	35	-6
reject .	-13	-7	21
reject . |	-10		17
reject _ |	-22	-12	33
reject |	-13	-7	21
rejected		-7	13									7	-8
rejected .	-12		8									8
rejected . |	-12		8									8
rejected _ |	-12		8									8
rejected |	-15		16									7	-8
release								15	-7
release the								6
relief	-10					12
remains	11							-12	14
remark	13								-6
remark _ your	9
remark about	10								-6
remark about your	9
remember	23			-9		-12
remember .					9
remember . |					9
remember _ |					9
remember |					9
remembered	-11	7	11
remind	23	-12
remind me	20	-12
reminder	18		-8
reminder that	7
remove	-22						-7	-12	25	-11	31
remove _ from	-7								7		10
remove _ |	-14								12		11
remove it									9
remove me	-9								-7	-11	31
remove me from											11
remove my									9		7
renounce	-10								11		10
renounce _ citizenship	-8										15
renounce my	-8										15
renounce my citizenship	-8										15
rent	7	9			-11
rent |	6
repair									9				10
repair _ |													11
repeal													17
repeal the		-7											19
repealed													7
replace			8
replacing	12	-7
replies	18
reply	17	-9	-20				10
reply .	-6		-8				13
reply for	16	-7	-11
reply |	-6		-8				13
replying	8
report	24	-7
report |	9
reports	15
republic	-6										12
request			9							16	-7
request _ a	8
request for	13
request for a	8
required											10
required .											10
required . |											10
required _ |											10
required |											10
requires	-7
reread	-9	17						-8	13
rereading	15											-7
rescind	-11							-7	20
rescue	-12					9
research	6
research _ |	6
reserve	21	-18
reserved	19											-16
resign	-15		-7							-8	41
resign _ a	-7										11
resign _ the	-9										15
resign as	-7										11
resign as a	-7										11
resign from	-9										15
resign from the	-9										15
resign |	-12										19
resignation	7
resigned	28	-8									-7
resigned _ the	13
respect			14							13		-7
respect to	-13		9							13
respectfully	-16		9	9
rest			-15	9					-8	10
rest .	7
rest . |	9
rest _ us		9	-6
rest _ you	-11			15
rest _ |											7
rest of	-8		-7	14
rest of us		9	-6
rest of you	-11			15
rest |	7
resting	-7									24	-9
result						8					-8	10
result .							6
result . |							6
result _ |	-13					10
result |							6
retail	-8				15
retail therapy	-8				15
retire								9			9
retire to	-7							12		6
retiring	-8										26
retiring from	-8										12
retract	-12			6					20
retract my	-7			8
retracted									19				-8
retracted .	-15								19
retracted . |	-15								19
retracted _ |	-15								19
retracted |	-15								19
retracting									14
retreat	-12		-8	15					11
retroactive	-9		15
return	-21	-10		14		11					16
return .	-8										18
return . |											12
return _ to	-15		18
return _ |											12
return |	-8										18
returning	7					14						-9
reverse		-7	9			6
reverse _ |	9					6
review			11	-6					-10			9
review |			13					-10	-9
rewriting	13								-8
rich	-8			9
richer	-6				-7	19
richer and						12
richest													9
richest player													10
rid	9								13	-7	-7
rid of	21									-7	-7
rider			9
ridiculous								9
right	-7		-11	-8	8			9		-7		11
right .		16	-15						-6			17
right . |												15
right <player>						9
right ?	8
right ? |	11
right _ be	11	-9
right _ i	10
right _ it									10
right _ the												13
right _ |					11				-9
right about	-6
right now		10			15				-8
right now |		10			14				-8
right that	7
right to	10	-13									7
right to be	11	-9
right |		16	-15									17
rights	-16			13
rights .	-12			15
rights . |	-12			15
rights _ |	-14			14
rights |	-12			15
ring	-19				21			12	6
ring _ division								12
ring _ up	-12				22
ring me					11
ring me up					11
ring the	-10							18
ring the division								12
rip	-20								26
rip my									7
rn					12
rn _ undefined	11
rn |	11
road	9	-8										7
road _ undefined												8
road |												8
robot					6	9
robot .						9
robot . |						9
robot _ |						9
robot |					6	9
rol		-7					21			-10
rol 0d0	-11						14
rol 0d0 |	-7						9
rol _ dice	8
rol _ |	-7						9
roll	16	-12	-9		-13	-9	34		-9	-8
roll .	-23						19	11
roll . |	-15							11
roll 0d0	-7						13
roll 0d0 |							10
roll _ d0							16
roll _ dice	12
roll _ i	6
roll _ the	22						-11
roll _ undefined							11
roll _ |						-8		8	-7
roll a							13					-7
roll a d0							16
roll a die	14						-7
roll for	-11						17
roll me	-9						12
roll please	12
roll the	12
roll the dice							6
roll two	-12						16
roll |	-20						22	10
rolled	32						-6
rolled _ 0	7
rolled _ one	14						-6
rolled _ ones	7
rolled a	18						-7
rolled a one	14						-6
rolled three	7
rolled three ones	7
rolling	-20	7	-9		-7		31
rolling 0d0	-16						25
rolling _ dice	-14						20
rolling _ my	-10						14
rolling _ |	-24	18					18
rolling a	-8										8		7
rolling for	-10						14
rolling for my	-10						14
rolling |	-21	19					6
rolls		-8					17					-11
roof	-13	15				7
room				-9								13
room .	16			-7
room . |	16			-7					-8
room _ |	26			-8					-8
room and	-9		6						8
room for	-8											13
room |	9			-7
root	6		-7	8
roses	-7											12
roster			-7								18
roster .	-10									6	15
roster . |	-10									6	15
roster _ |	-12		-7								20
roster permanently	8										-7
roster |	-10									6	15
rota	20						-7		-8	10	-7
rota |	12								-6
rotten	-21	8	8			11
rough	10
round		9	-21	13	-9						8
round .	-13					8	6			7
round _ i	-7					7
round _ the		12	-9								6
round _ undefined	-8	-9		25							-7
round _ |	11
round and	-11										11	7
round the	13	8	-10
round to	22					-7
round |	-20	-11		22		6
rounding		12
row	9								7
row .	6								8
row . |	6
row _ |	6
row |	6								8
rubber		15										-7
rubber _ applied	-6	9
rubber stamp		10
rubber stamp applied	-6	9
rude	15	-13	10
rule												8	25
rule .	-9	12	9	-7								-10
rule . |	-9	12	16					8	-8			-7
rule 0	10	-15	-20			-8			11			10	11
rule 0 already									6
rule 0 i					6
rule 0 says	-15								11			8
rule 0 so	7
rule 0 |												9	12
rule :	-15												30
rule : no	-9												11
rule ?	15
rule ? |	9
rule _ "													7
rule _ a	-12		17									8
rule _ all													9
rule _ already									6
rule _ and												8
rule _ every	-7												14
rule _ have		9
rule _ i		-15					13		18
rule _ it	7											7
rule _ no	10											-17	13
rule _ out	10
rule _ says	-18								11			11
rule _ so		6
rule _ the	-18				-7				8				20
rule _ undefined	-21				6			14
rule _ |	-16		8	-6				9	-7		-8	26
rule about	7			-7
rule against												7
rule and		-6			6				6				8
rule and i									7
rule but	14												-6
rule for	-13												30
rule for the													18
rule i	12		-8		6
rule in	7
rule is	12											-16
rule out	13											-8
rule says							10					-8
rule that	-25		14									15	13
rule that every	-6												10
rule that the	-9											11
rule true	-9											12
rule wins	-7											9
rule wins |	-7											9
rule with	-6	25	-7						-7
rule |	-29	10		-7		-6		13				-10	25
rulebook	-12	22	-11
rulebook .	-11	9											6
rulebook . |	-9	10											7
rulebook _ |	-9	9											6
rulebook |	-14	13
ruled	7						8
ruled .	-10											14
ruled . |	-10											14
ruled _ false	10											-8
ruled _ |	-10											14
ruled it	19											-14
ruled it false	10											-8
ruled |	-11											15
rules		-9	-7								10	20	8
rules .	-8										14	8
rules _ i	-10										9
rules _ |												9
rules |											13	8
ruleset	16									-7	9
ruleset .	-8										15
ruleset |	-12										14
ruling			-7			9						10	-6
ruling .												10
ruling . |												10
ruling _ the	-13											14
ruling yet							7
ruling yet |							7
ruling |	-7											15
rumour	17	-7
rumours	8
run		15	-8		-13			14
run .									6
run . |									6
run _ of	13				-12
run _ undefined		9						7
run _ |									6
run out	13				-12
run out of	13				-12
run the								7
run |		7
runner									11
running	18	-6					-7		6
running _ |									10
rushed	6
s		16	-9	-7	-8	18
s .		-8	11			14
s . |	-13	-8	12			16
s _ and						-6		7
s _ i	-7	9
s _ so	-10					15
s _ was		7
s _ with					-8	8
s _ |	-9	-14	8			15			8
s face	-11	14
s hat						7
s palm					-8	8
s palm with					-8	8
s side	-7											8
s version									10
s version is									10
s |		-8	11			14
sabbatical										19
sabbatical from										9
sad	21											-6
safe	8				-9		6	11
safe _ |								12
said	12	-7
said "	8
said .	9
said . |	8
said <player>	10											-9
said _ "	-12											14
said _ 'd					6
said _ and	7
said _ i						7
said _ it	11
said _ the	-14	18
said _ to	20		-12
said _ |	15	-8
said i	-6							10
said i 'd					6
said no			-7	9
said of									7
said that						7
said the	10		-7
said yes		-16	9	7								7
said yes |	10
said |	9
sake	-11		6	12
sake of			7
salary	-8			15
sale	19	-10										8
sales	-11				12							10
salt		-7											7
salt _ |			8										7
salt tax													7
same	10		-16		6		7		10
same .	-14	6							11
same . |		7
same _ <player>	-18	16					9
same _ as			7
same _ i	-19	18
same _ in									9
same _ the									7
same _ |	18											-9
same again	-9				18
same as	-17	25	-9						6
same sentence	10											-8
same thing		-6		8
same |	-14	6							11
sandwich	15
sandwich .	16
sandwich . |	12
sandwich _ |	14
sandwich |	16
sat	6	-14						12
sat _ my	-8	-6	9					6
sat on	-7		9
sat on my	-8		9
saturday											-6	10
saturday .	-8	9				6
saturday . |		9
saturday _ |	8	8
saturday |		7				6
sausage	11	-9		12			-8
sausage _ |				13
sausage roll	11
sausage rolls	12
save		11	-7		-9				8
saved						8
saving	36	-7			-25
saving _ for	30				-25
saving up	30				-25
saving up for	30				-25
savings			7
savings .			8
savings |			8
saw	7	-7	8
say		16				-8
say "	29	-20
say " "	9
say .		-11	14	-7
say . |	7	-8	8	-7
say _ "	9
say _ and	11	-10
say _ but		-6	7
say _ i	-10	-6	14
say _ the	-10	16	-11					7
say _ this	11											-9
say _ to		17
say _ |		14	15	-18	-6				-6			-12
say i	7	19	-24
say in		16	-9									-6
say no		15	-15		7
say no to		21	-19
say that	11											-8	8
say the	25		-13
say yes	-8	-9	18									8
say yes |			-7
say |	-6	-11	13	-7								16
saying	25		-21								-9	7
saying "						7
says		9	6	-11		-8	6	-6			-7	14	-7
says "	21		-12
says " "	14
says .							9
says . |							9
says <player>	14
says _ "	14
says _ 'm	12
says _ 's	8											-7
says _ and	-14	9	22	-11
says _ for		8
says _ it	13								-8
says _ my	17
says _ no												9
says _ the	-15								12			10
says _ yes	12	-7
says _ |	-11	14	-12				6					14
says aye	31	-17	-10
says aye my	12
says i	8						9
says i 'm	12
says it		6										-12
says nay	21	-8	-10
says no	-21	6	21	-7						12
says no and	-15	-6	26	-6
says the			10				7
says this			14
says to	-8		11
says vote	12	-7
says vote yes	12	-7
says yes	-10	22		-7
says |	-11						8					8
scales	7	-9	9
scam												10
scam _ |	-8											12
scarf	9
scarf at	9
scheme			9		6
scheme |					8
school	10	8	-11	10					-8
school _ |								7
school run		10	-7					7
school run |								7
scones		9
scoreboard	16
scoreboard _ me	8
scores	6
scoring		-6	7
scrap	-8	8	-8						18
scrap _ no		12
scrap _ |	9							-7
scrap it	-10								16
scrap my	-10	14	-7						9
scrap my no		12
scrapped	6
scratch	-32	7	16						19
scratch my	-14	14	-14	8					11
screaming	9
screams										9
scroll	6
scrub	-10			7					8
scrub my	-9			8
sea		-7	7						13
sea .			9
sea |			9
seal		9	-6
seal _ approval		9	-6
seal of		9	-6
seal of approval		9	-6
search	16	-7
season										7
seat	-28			10			-7			13	21
seat .	-10										15
seat _ |	-14									10	8
seat warm	-7									11
seat warm |	-7									11
seat |	-10										15
second	9	7		-6					6
second _ and			7
second _ request	7
second _ |	15
second paragraph	-15	9	9
second paragraph |	-9		10
second the	7
second the request	7
second |			8
secret	10	10
section	10					7			-10
section 0	13								-7
section _ |	10					10			-9
section two			9
section two |	12
see	10		-7	-11			9		-14				-6
see .	7
see . |	7
see <player>	23	-17
see _ 've	9
see _ all	-13										14
see _ at	-17	7									14
see _ i							6
see _ in	-8									18	-7
see _ it	-9							14
see _ look	-11	13
see _ the	10
see _ you	15	-7
see _ |					12
see a								6
see here	-15				12	7
see how	-10						18
see if								10				-8
see my		-8	10
see the		8	7						-12
see the look	-11	13
see we	8
see what							19	-6
see which	15	-8
see you	-12									17	10
see you all	-13										14
see you at	-9		6								8
see |	8
seeing				8								-6
seem	13
seem _ be	11
seem to	13
seem to be	11
seems	16	-20	9					7
seems to	17	-15						8
seen	18	-10							7			-8
seen <player>			8
seen _ |	-11								12
seen it									11
seen it |	-14								12
seen my	6
seen the	6
self	-15	19	-7	-6							8
sell	12	-13			12	-9						15
sell _ a	-12				27
sell me	-12	-8			30
sell me a	-15				27
sell my	22				-18
sell the	-12											15
semicolon		7
send								18				-9	-7
send <player>	10				-7
send <resource>	7
send <resource> to	7
send _ 0	7
send _ the	14					-9
send _ to								13	-10
send _ |	20	-7
send it								19	-11
send it to								13	-10
send me	7
send the	-13						13	-9	14
sending	-19		-7		-11	26		17	7
sending <player>	-8					15
sending _ 0	-9					15
sending _ <resource>	7
sending _ to								11
sending it								16
sense	10
senses					11
sensible	9
sent	-12								25	-7		-7
sent <player>	10					-8
sent _ my		16	-22	-8
sent _ the	-15	-6	22
sent from	-9	11	11	-11
sent from my		16	-22	-8
sent in	-18								25
sentence	8
sentence .	14											-8
sentence . |	14											-8
sentence _ |	16											-8
sentence |	11
separate													7
separately	-10												8
september	9
service		14
serving								8
set	12	-11	-11							26	-11
set _ inactive										10
set _ status										11
set _ to	-13									17
set me	-16									27
set me inactive										10
set me to	-13									17
set my										11
set my status										11
settle	-11	-12		14			15
settle the		-7		9			8
settled												12	8
settling						8
settling up						7
seven	-6				19			-7			-7	6
seven <resource>	-14				17	8
seven <resource> from						6
seven _ from						6
seven _ the	-8		11
seven _ |	-9				18
seven days	-9											11
shake	-8						22
shake _ cup							10
shake the							17
shake the cup							10
shall	-7						-7						20
shall "	7
shall _ my	12
shall _ pass	-23	-7	31
shall _ to	7
shall be	-12		6										20
shall i	7
shall not	-24	-10	16	12							9
shall not pass	-23	-7	31
shame	-6		10	-11					11
shame .	-10								13
shame . |	-10								13
shame _ |	-10								13
shame |	-10								13
shan	-6					6					17
shan 't	-6					6					17
shan 't be											8
shan _ be											8
share	-14	11									16
she	31	-6	-12		-9						-8	-6
she 's	13		-16					7
she _ 't		9
she _ yes	17	-7
she said	13
she said yes	12
shed	10	7	-9			-6		-7				9
shed .	-6	12										12
shed . |	-6	12										12
shed _ |		12										11
shed |	-6	12										12
sheep	-17		19
sheep .	6
sheep . |	10
sheep _ |	11
sheep |	6
sheet	-8			13
shelf					17
sherry									9
sherry .									9
sherry . |									9
sherry _ |									9
sherry |									9
shift			9					9				-13
shift .	-15	10	8
shift _ undefined	18							12				-14
shift _ |	-8	12
shift |	6		8					12				-14
shiny	11												-6
shiny _ <resource>	11												-6
shiny new	11												-6
shiny new <resource>	11												-6
ship	-15	24	-9		-6
ship _ |	-11	22	-10
ship it	-17	30	-19
ship it |	-11	22	-10
shoes							15
shoes _ |	9
shoot						6
shoot <player>						6
shop	-11				30	-9		7			-7
shop 's	-7				10
shop _ a					6
shop _ i	-9				15
shop for					7
shop for a					7
shop |	8
shopkeep	-10				17
shopkeeper					6
shopkeeper .					9
shopkeeper . |	-6				11
shopkeeper _ |	-6				11
shopkeeper |					10
shopping	10								6	-7
shopping list									8
short		11	-8	8
short .	8
short _ |	12
short and	-7			12
short of	-8	13
short |	8
shorter	20			-7
shorter _ |													6
shot	-18	16							12
should	40	-8	-9		-7	-7			-9
should _ a	12
should _ the	8
should _ to	-7												12
should _ vote	8
should have	-16	19
should propose	7
should think	9
should withdraw	7
shoulder	-7	7
shoulder and	-9	9			6
shouldn		8		-10					12
shouldn 't		8		-10					12
shout	10		-15			8				6
shouting	9		-11
shouting _ |	17		-8
show	-14	11	20	-10				10	-10
show _ hands	-14							25
show _ |							6
show i	-8	8
show of	-14							25
show of hands	-14							25
shower	9								-8
shows	31	-18							-7
shows me	6
shredder								-14	17
shredder _ goes	9
shredder it	9
shredder it goes	9
shrug	-11	-10	-10	26
shrug .	-9			13
shrug . |	-9			13
shrug _ |	-9			13
shrug |	-9			13
shud	23				-14
shut	-16	14					8
shut _ and		6			7
shut up					7
shut up and		6			7
sick		-8		15						21	-12	-9
sick _ the			8							21	-20
side		19	-12	15	-7				-7				-7
side .	-11			24
side . |			9	12						-7
side _ i	6			7
side _ the	-12	27	-13	-9								11
side _ undefined		11
side _ |	-6		7	12						-7
side and	8
side is	7
side of	-11	22	-6
side of the		18	-6
side with		17	-8	-6
side with the		17	-8	-6
side |	-14	9		24						-6
sided	-11						23
sided die	-9						13
sidelines	9									11	-9
sidelines for	10									6	-8
sides	11	-13	-9	15
sides have	7
sides |	-15			20
siding	-17		17	-6
siding _ the	-13		18
siding with	-12		8
sigh		6
sign	-7		7					7		24	-15
sign _ my										11
sign me	-9		14							16	-12
sign on										11
sign on my										11
signal	7									16
signature		9
signed	-8	20				-9							8
signed _ |	7	7				-9
silence	28	-9	-8	-11				9
silence .				9
silence . |	-8			10
silence _ |	-8			10
silence as	14	-13
silence |				9
silent	7
silly		10
similar	9
simple													12
simple majority	-8												13
simply	9	-7										10
since	-9	20			7
since .	24
since . |	21
since 0	12	-7
since 0 |	12	-7
since <player>	-17	17
since _ ask	9
since _ |	21	8										-9
since i	-11	8		8		8				8	-10
since it	-15							9				8
since lunch		9
since lunch |		9
since the		9
since tuesday	-13	13
since you	8
since you ask	8
since your												10
since |	24
single	9	8	-19		7
single <resource>					9
single <resource> |					12
single _ |					10
sink	12	-6	8		-9
sink _ |	12	-10	14		-9
sink |	18				-8
sir	-9				18
sir |			11
sister	18	-9
sister 's	18	-9
sit	-14		-15	29
sit out	-7		-11	18
sit this	-13			19
sitting		6	-14	23
sitting _ one	-10		-8	20
sitting _ the	9	13		-19
sitting _ vote	-9			16
sitting on	9	18		-22
sitting on the	9	13		-19
sitting this	-17		-10	30
sitting this one	-10		-8	20
sitting this vote	-9			16
six	10	-18	-17	-7		12	34			-9
six .							10
six . |							10
six <resource>	-18				13	24	-11
six _ a		8
six _ and	31		-9
six _ die	-9						13
six _ |	14	-13				6	8
six sided	-11						23
six sided die	-9						13
six |		-8			-8		27
sixty	9		-6	9
size	7						7		-8
skint	11				-9
skip		-11							12	20	-7
skip _ turns	-8									17
skip my	-8									17
skip my turns	-8									17
slate					8
sleep	-10	14		-7	-7					18	-8
sleep _ it	20	-8
sleep _ |	-18	15				8
sleep on	14	-6
sleep on it	13
sleep |						8
sleeping										13	-7
sleeping _ |										13	-7
slept	-7	8	6
slept _ it		9
slept on		9
slept on it		9
slide	-10					12
slipping					-7	16
slipping <player>					-7	16
slipping <player> 0						7
slipping _ 0						7
slow	31	-6		-11								-14
slow _ |	9
slowly	21			-8							6	-12
slowly .	23			-8								-12
slowly . |	23			-8								-12
slowly _ |	19		6	-8								-12
slowly |	23			-8								-12
small	7		6	-7	-7	7
smart					8
smell	7
smells												6
smoke	7
smoking	24											-9
smug					12	-6
snacks			7
snacks .			7
snacks _ |			10
snacks |			7
snapping	-9				20	-6
snapping up	-9				20	-6
snooze										17	-6
snooze me	-13									20
snow	13
snowed	15									8	-9
snowed in	17
so	-19	7		9
so .	-8	-9	7	8
so . |	-7	-7	9	8
so <player>			-7		9
so _ 'll	-15						8
so _ 'm				-11	6					9		-11
so _ 're										7
so _ 's		-13	15
so _ 't	20							-10
so _ 0								8
so _ <resource>						7
so _ a	-12		13									-7	8
so _ abstain	-11			20
so _ accept	-7	11
so _ am	-14			7
so _ and											14
so _ are						9
so _ can	-11				13	9	7
so _ do			9		8
so _ for	-7							14
so _ gets		18	-8
so _ i	-8			-8	15			11
so _ is	12		-6
so _ it	-21		26	7
so _ me	-45	19	-12	7			10			34
so _ must	7
so _ my	-26	-9	20						11	17
so _ out	-13							13			13
so _ recuse	-10			15
so _ roll	-15						17
so _ that	-20	6	8	11
so _ the		10	-7
so _ to	10			-9
so _ vote	-9		10
so _ your	10
so _ |	-16	16				-6					-7	21	-6
so against	-19	-8	24
so bot							11
so change	-19		15							9
so do	-9	8	7
so do i	-19	9	8
so don	20							-10
so don 't	20							-10
so expect	12
so far	31	-13		-7		-8			-6
so far |	25		-8			-7
so hard	23	-7	-7	-8
so hard |	15
so here	-18		11			8
so here are	-8					9
so i	-34			8			16						6
so i 'll	-13						8
so i 'm				-11	6					9		-11
so i abstain	-11			20
so i am	-14			7
so i can							8
so im	-23	9		9							7
so in	-10			7	7
so is				6
so it	-7	9	-6	9
so it 's		10							-7
so let				-10				14
so let 's				-10				8
so list										9
so list me										9
so long	29	-7							-6		8	-15
so long and											15
so make	-10	8		10
so many	25		-17		-6
so many <resource>	7				-6
so mark										9
so mark me										9
so mine	-12		9						8
so much	23		-9
so my			10				6
so no	19		-16									9
so ordered	-15											19
so ordered |	-15											19
so park	-8									18
so park me	-8									18
so please			12							-6	8	-8
so please accept	-7	11
so put	-10	7								10
so put me	-6	7
so ruled	-11											15
so ruled |	-11											15
so that	12	-24	11
so that 's	15	-23	12	6
so the	-6		-14	9						-6		18
so there				9
so they	-7
so this	-8	10
so up	-12							15
so up for	-12							15
so vote	-9	-16	21					10
so we 're						6
so yes	-21	21
so you	22	-6
so |	-13	11							-9
sober	-8	-8	17
sober me	-8	-8	17
society	11
socks	13						7				-6
socks .	8
socks . |	8
socks _ |	8
socks |	8
sofa		13	-7
sold	-17	28	-18		10						8	-8
sold !	-11				13
sold .		10	-8
sold |	-10	12	-8		12
some	34	-9	9	-7		-7		-10	-7				-11
some _ before	9							-6
some _ i	20								-14
some _ us	-10	-8	16
some _ |	10			-7		-7
some days	20								-14
some days i	20								-14
some of	-7	-8	16
some of us	-10	-8	16
somebody	12	13
somebody 's	13
somebody _ a	-7	16
somebody _ me		-7	13			7						-7
somebody _ the		12
somebody _ to	-10	12	7
somebody else											12
somebody has	-10	11	7
somebody has to	-16	13	8
somebody ought	7
somebody ought to	7
somebody should	8
somebody take		15
somebody will	6
somehow	16
someone	21	-10	-16	7	-6						9
someone 's			-13	16
someone _ me	13				-8
someone _ propose	6
someone _ the	14										-7
someone _ |											9
someone else	-9									10	8
someone give	12				-8
something		13	-13				-6	-9	12
something .	-8								9			9
something . |	-8								9			9
something _ a	9
something _ |									14		-8	8
something else									9
something else |									9
something for	-14					18
something in	9
something to		10
something |	-6								9			9
somewhere	7	7								-9	6
son												9
soon	14
sooner	-23		23
sorry			8		-6			-10	9
sorry .	-8		10
sorry <player>	-39	12	29	8
sorry <player> i	-14		16
sorry <player> |	-20	13		10
sorry _ i		-17	12
sorry _ late	-11	18	-8
sorry _ the	13	7	-12					-8				7
sorry _ undefined	18		-7						-7
sorry _ |	-25	7	6	8					12
sorry about		9							-8
sorry about the		9							-8
sorry all									13
sorry for			-15			10		-8	13			10
sorry for the	9		-8					-7
sorry i		10
sorry to	-8								7			8
sorry |	7	7							-7
sort	9
sort of	8
sound	-13		23
sounds	22		-14
sounds _ |	9
sounds like	15		-13
soup			7								8
soz	-10	-9	12					-6	18
space	8
spain								7
spam	11	-6	-8					-6	18
spam .	10
spam _ |	7
spam filter	12
spam |								-6	20
spaniel		9	-7
spare		8							6
spare _ the	-10								10
spare _ |	10
speak	7					7		7
speak .	-8					8
speak |						8
speaker	14		9	-8
speaker _ |			12
speaking			12
speech	6
spell	9	-6
spelling		11	-8						-9
spelling .		8
spelling _ undefined					11
spelling |		7			11	-6
spelt	16
spend	-13				7	15			9
spend _ <resource>	9					-8
spend _ all	-16				-7	26
spend it	-9					16
spend it all	-9					16
spending	-9				21	-7
spending 0					7
spending 0 <resource>					7
spending _ <resource>					12
spent	32					-10		-10	-9
spent it	11					-8
spin	-18						29
spirit	13
spite	17		-7
spite .	15		-10
spite |	13		-6
splashing	-12				23
splashing _ on	-12				23
splashing out	-12				23
splashing out on	-12				23
splinters	-15	9		7
spoken	-14											20
sponsor									10
spot						11				13
spotting						11
spotting <player>	-13					16
spotting _ 0	8
spouse	-7										12
spread	15
spreadsheet	14
spreadsheet .	6
spreadsheet . |	7
spreadsheet _ nay	9
spreadsheet _ |	6
spreadsheet says	12		-7
spreadsheet |	6
spring	9	-6							10		-8
spring .										8
spring _ |										8
spring |										8
square	-7	7		6		10
square .						7
square . |						7
square |						10
sry	13	12
sry for	7	9	-7
stable			7					11
stairs	-10	7
stamp	-8	16
stamp applied	-6	9
stand	-13	17		-7			9
stand _ and	16
stand _ the	-15	8			7
standing	-16			7	13				8
stands	-8	-6						7				20
stands .	-16							9				20
stands . |	-21							10				22
stands _ |	-20							9				21
stands |	-16							9				20
stare	-15											13
start	18	-11		-7	-10			9		-7
start _ the	20
start _ undefined	9								8
start _ vote								13	-9
start _ |								10
start a	6
start by	12
start the								17	-13
start the vote								15	-8
start with	22							-7
start with the	15
start |	10								8
started	30		-7					-14
started .	11							-7
started _ |	8
started |	11							-7
starter	6
starting	-7		-10					12	-6	23
starting _ |	6
starting now	-10							13		7
starting now |	-6							9
starting to	16		-9
starts			6					13		8			-11
starts _ |								13		8			-9
starts at						7		-7
starts now	-15							21
starts now |	-9							11
stash						6
statement	-16											22
statement _ true	-9											9
statement _ |	-10											12
statement is	-12											14
statement is true	-9											9
station							7	9
status	-6	-8	15	-10			-7			25
status _ away	-13									26
status quo			22	-10
status to			-7							20
status to away										12
stay	-7	-6						-10		21
stay _ |										10
stayed	10
staying		-13	-10	19
staying _ of	-9			15
staying _ the	-10			13
staying on	-14			19
staying out	-9			15
staying out of	-9			15
stays	25								-20
stays _ it	8
stays _ |	23								-21
steep			7
step	17				-10	-8							12
stepping	-7									19	-8
stepping _ for										10
stepping back	-7									14
stepping back for										10
stick		12								10	-9	-8
stick _ down		13
stick _ in			11							7	-7
stick me	-10	7	6							11	-8
stick me down		13
stick me in			11							7	-7
still	29			-7					-6			-6
still _ 't	7
still _ it	8
still _ me	25					-17
still _ on	-13					10
still _ the			7			7		-6
still _ to		-9	8
still _ your	-7		11
still _ |	11	16	-18									-12
still a	-7											8
still dithering	8
still dithering |	8
still get	7
still in	16							-6
still out	10	12	-8
still owe	21					-16
still owe me	18					-14
still reading	-11				7	8
still thinking	9
still undecided						9
stock	-14				6	13
stocking		-6	8		10
stocking up					11
stomach	16		-7
stop	23			-10								-6
stop .	-7	9	-8							9
stop _ it	-12							8		14
stop _ me	18		-10
stop _ the	17							-6				-6
stop _ |										7
stop asking	6
stop lobbying	15
stop lobbying me	10
stop saying						7
stop to	-7										9
stop |	11			-8
stopped	-11	7
stops						6							8
stops .						7
stops . |						7
stops _ |						7
stops |						7
store	6			-6	14	-7
store |					17
stragglers	7
straight	6
strat								7
strat _ vote	-7							12
strat the	-18							20
strat the vote	-7							12
strategy					7
straw											7
straw man	13
stretch	11
strictly	9
strike	-15		-9	-7				-8	22		20
strike _ from	-8								20
strike _ name	-10										20
strike _ off											9
strike it									15
strike it from									14
strike me											16
strike my	-14	13	-10						7		17
strike my name	-10										20
struck	-17		14						7
stuck	20
student	16												-9
study	8
stuffed	9
subject			-6	6
subject line	8
submission	-18		13					-8	19				7
submission |	-16		15										8
submissions							7
submit	-11		-6					26	-8			-7	18
submit the	-8							6					9
submitted	-6												7
submitted _ |	-6
submitting	-9							8					20
subsidy				10
substitute			14
such	15		-14	6					-8		14
such _ |	6
such a	10		-6								11
such |				13
suit	15											-8
sulking	12
sulking .	11
sulking _ |	17	-7
sulking |	11
sum						7
sum of						7
summary			-8			18
summary |	10
summer	6	-7
summer .			7
summer . |			7
summer _ |			7
summer |		-6	7
summon	-14						14	10
sums		-8							7
sunday												7
sunday .	9
sunday . |	7
sunday _ |	9
sunday |	9
sundays	-14												21
sunset		16	-9								7
sunset clause		17	-7
sunshine	6	6	-7
sunshine _ |	7	6	-7
supper		-8	10			11
support		22	6	-14	-7
support .	-25	35	-15
support . |	-25	35	-15
support <player>	14	-13
support _ and			9
support _ right	12	-11
support _ so		-9	13
support _ |	-31	44	-9	-11
support and		-24	26
support for	8
support it	-8	18	-8
support it |	-9	18	-8
support your	8
support |	-25	36	-16
supported _ |		9
supporter		16	-9
supporter .		14	-8
supporter . |		14	-8
supporter _ |		14	-8
supporter |		14	-8
supporters	-16	24
supporters .	-18	24
supporters . |	-18	24
supporters _ |	-18	25
supporters |	-18	24
supporting		13
supports	13	-10
supports _ |	13	-10
suppose	22		-10
suppose i	16		-10
supposed	9
supposed to	9
sure	18		-12	13				-7
sure i	16	-8
sure we	10
sure why	-18	21
surgery		-6	9							8
surprised	16
survived							9
suspect	12		-9
suspicious	12					-7
suspicious .	12					-7
suspicious . |	12					-7
suspicious _ |	12					-7
suspicious |	12					-7
swamp	15
swap	-22	6		19	13	-9
swap my	-9	-13		18
swear	22										-7
swear _ 'll	8
swear i	8
swear i 'll	8
sweet	10		-8		-7
sweet _ |	11	7	-7		-7
swing			13	-9
swing _ |	14		-10
swing voter	-9		13
swing voter |	14		-10
switch	-11		15							20	-7
switch _ against			9
switch _ status										9
switch _ to	-16	9								10
switch _ vote		7
switch me	-21		16							12
switch me to	-17	9								10
switch my	-8	9								8
switch my status										9
switch to	8	-11								8
switch to against			9
switched	15	-6
switched to	10
switching	-15		14
switching to	-15		14
switzerland	7	-15	-16	24
switzerland _ this	-9		-13	26
switzerland _ |		-7		9
switzerland on	-9	-6	-12	27
switzerland on this	-9		-13	26
sword		9	-11	7
synergy	-10					6							8
system			-9						8
ta	-10	-12	11		13
ta .		-9	14		13
ta . |		-9	9		11
ta _ undefined	-6					7
ta _ |		-9	9		11
ta |	-10	-13	11		14
tab					14
table					-9		16	-10	13
table .	8								9				-9
table . |	16							-7	10				-9
table _ undefined									10
table _ |	7	-8	-6				16	-8	9				-9
table |			-6					-7	19				-9
tables			11
take	-10	-11		8	10	6			9
take 0	-10					18
take 0 <resource>	-10					18
take _ 0	-16					22
take _ <resource>	-26				24	18
take _ a													6
take _ back	-9								17
take _ break	12
take _ down			-6						10	9
take _ my		-7	15
take _ off	10	-6			-7			-10	14	-18	19
take _ out	-15				13				9	10	-8
take _ side				20
take _ silence	14	-13
take _ to	7							12	-10
take _ vote	-9	20	-9
take _ what	11
take _ |	-6			11	10
take a	-6	14			8
take a <resource>	-7				7
take a break	12
take back	15
take back what	11
take effect	-10											8	10
take it	-16		-9	-7	7				33		-8
take it back	-9								17
take it down			-6						11	10
take it off	-6							-6	17
take it out	-12				14				9
take it to								8
take me		-6			-6					-9	24
take me off										-19	27
take my			-11	8		-7	14				7
take my <resource>					11
take my vote	-9	20	-9
take no	-12		-8	28									-7
take no side				20
take the		-10	11		12			6	-7
take this	-13									11
take to	11
take your						18
take your 0	-10					11
taken						-7		17	-9
takes			-18									16
taking		-13	-8	12	-6	-7		-8	9	19		-10
taking _ back	-12							-6	20
taking _ break	9
taking _ off									8
taking _ side			-14	24						-6
taking _ to	13							7	-7
taking a	-11									26	-14
taking a break	9
taking it	-8								11
taking it off									8
taking it to								8
taking my	-9						13		11
taking the	-7		8							12	8	-6
talk	17	-11	11						-9
talk _ |	-8		16
talked		16	-9
talked _ round		17	-6
talked into	8
talked me	-8	20	-7
talked me round		17	-6
talking	-16			9				12
tall	17	-8				-6
tally		13	13
tally .	-11	7		8
tally . |	-11	7		8
tally _ undefined	10	8	-7
tally _ with	-13	13
tally _ |	-11	7		8
tally me	-10	11
tally |	12	13	-14
tax	-12		20	-9	8			-7	12		-11
tax .			-14		7				6				10
tax . |	-8	10	-15		7				6				11
tax _ i	8
tax _ |	-19	21	-15		7				12				10
tax on	-10		7
tax |			-14		7				6				10
taxes		9	-7
tbh											13
tbh _ undefined	10
tbh |	10
tea	11	-12										14
tea towel	-11											12
teacher	-9	19
team	-7		16
team _ |	-8		12
tear	-13								13		11
teeth		12	-10									6
teeth and	-11	13	-7									7
tell	17	-20			7	-8	7
tell _ it	12		-9
tell _ the							6
tell _ |		10
tell me	17	-23					11
tell you	7
telling	-6					10
telling _ |	-8					10
tells	7
tells you	7
temporarily	-11									22
tempted	21		-9
tempted .	8		-7
tempted to	20		-9
tempted |	9		-7
tempting	11	-6
tempting .	10
tempting |	10
ten		-10			14	15	11	-9	-9		-8
ten <resource>			-7			27	-6				-7
ten <resource> and	14
ten <resource> to	16					-7
ten <resource> |	-13				11	10
ten _ and	14
ten _ my	-12				14
ten _ of	-18		11			15
ten _ to	12					-8	13
ten _ |	-17				10	9	7						7
ten minutes	8					-7	11
ten of	-12				14
ten of my	-12				14
ten percent	-8												13
ten points	6
tenderiser	9											-7
tenner	6					8
tenner _ <resource>						9
tenner in						9
tenner in <resource>						9
term		10								9
term _ |										9
term |										9
terms	6
terrible	13			-9
terrible _ |	12			-9
test	19	8	-8			8	-6
test |	9
testing	8
testing testing	8
text	14	-10
text .									14
text . |									14
text _ undefined	17	-7
text _ |									14
text and		6
text is	8
text |	12	-7						-6	12
than	25	12	-15		-10	-9	-8		-10		-8		10
than _ <resource>	-8				-9								21
than _ expected	7
than _ last	6
than _ |	42			-11		-8			-10		-7
than i		13
than i expected	7
than it	8
than my	15	-7							-10			8
than ten													7
than ten <resource>													7
than the	10	10	-6
than this	16
than you		6								8
than your	-7			10				8
thank	-7	-7	19	-10			12			-7
thank _ all									8
thank _ for			8			-9					13
thank _ kindly					10
thank _ |		-14	11				17
thank me	-9	13
thank you		-15	25	-9	7	-9					7	-9
thank you all									8
thank you for	6		9			-13					14
thank you kindly					10
thank you |	-9	-11	17				8
thanks		-6	10							-9	7
thanks .		-11		12		-8				-8
thanks . |	9	-9		14		-7
thanks <player>	7										7	-6
thanks _ all											9
thanks _ the	11	-7			-6	-8						6
thanks _ |		-10		14	10
thanks all	18								-8
thanks for	9	7	-6	-12							6
thanks for all											9
thanks for the	9	-7				-7						7
thanks to									8
thanks |		-11		12	10					-8
thanksgiving				9						8
that	8												7
that 'll	-17	17
that 's	12	-15	10								10		-6
that 's a	11		7									-11
that 's all	14
that 's an		10		8
that 's final	-10											10
that 's gonna	-11		12
that 's how	7
that 's me	-11										17
that 's my	-9	-11	9									13
that 's not	15		-8
that 's one		-13	23						-6
that 's the	15	-10	-10						6
that 's three	15	-7
that .	7			9
that . |	12	-7		12
that <ballot>	-13	-6	-9	6					21
that <player>	-11	-6										23
that <player> has												11
that <resource>					18
that <resource> |					10
that ?								10
that _ "	9
that _ 'm	-10			7					8
that _ 're	10
that _ 's	10		-9						12			-11
that _ 't	9		-8
that _ 0	-17								16
that _ <player>	13		-7	-6
that _ <resource>					17							-9
that _ ?	13
that _ a	17		6		7	-6						-13
that _ all	23
that _ an	-15	25	-8
that _ and	14	-10				7
that _ are	-11												14
that _ be	-12	-11	17								13		8
that _ deserves	-24					26
that _ do	-14	17
that _ final	-10											10
that _ for	-13	18
that _ four		13	-6
that _ gonna	-11		12
that _ has		-6										8
that _ have	11
that _ how	7
that _ i	8	-6	-10							8
that _ in					11
that _ is	13
that _ it			-7								10
that _ me											14
that _ meant									8
that _ message	-6											10
that _ my	-21	-19	13	6				-8		16	9	12
that _ no	8		-7
that _ not	15		-8
that _ one	-10		20						-6
that _ player	10
that _ statement	-11											12
that _ the				7
that _ three		8
that _ undefined	-14					16						7
that _ us		10	-7
that _ vote	-11										9		7
that _ was												14
that _ will	9
that _ won	-7		11
that _ |	17		-8		16						-10	-21	-6
that a	8			-6				-13				9
that about	8
that all													9
that an	12	-16										7
that as	-15		10	12
that as my		6	-13	12
that ballot	-7									7	10
that case	-9											15
that for					10
that gets	-15	18			8
that i		6				-7			8			-14
that i 'm	-10			7					8
that is	17	-19	26	-6								-11
that is my	-12	-16	25
that isn			-7			7
that isn 't			-7			7
that it	13	-13
that it 's	17		-10
that last	-11	26	-8		17								-14
that last <resource>	-16				19
that makes		12	-7
that may	7
that nay		12	-15
that nay |		12	-15
that no	-18	8											19
that nobody	11
that out	-8	11
that pun	-14				-7	22
that rule									15			-6
that rule 0	-13								16
that speech	10		-6
that the		-8									-8	22	8
that the statement	-11											12
that ties	-7												9
that ties are	-7												9
that typo	8
that typo |	-15					15
that was	7	-21	-10							15
that was a	13	-8
that was me	7
that was meant									8
that was my	-13	-7	-8							20	10
that was the	-8					8		8
that wasn	6
that wasn 't	6
that we								9
that would											11
that you	10
that |	-9	-7		11		11
thats	-14			-6				14	-8		9	7
thats _ i	8
thats a	-28	25	15
thats my		-18								13		14
thaw	-6									22	-9
the	11
the 0	6	6	-11		-11	13
the 0 <resource>	12				-12
the 0th		12								15	-7
the 0th |										10
the <resource>	22				13	-22							-8
the <resource> <player>	15					-12
the <resource> |					18	-12					9
the _ "	15		-9			8			-6
the _ '	-11		15
the _ 's	7	7	-9	18					-11			-10
the _ 0	10
the _ <player>	11				-11							8
the _ <resource>					13	12
the _ ?	33				-8
the _ a	13				-10		10	-8				-9	7
the _ about								8	6
the _ after	9
the _ again	18	-9	-8	-8			11
the _ against		7	-12
the _ alone	-11		15
the _ altogether											15
the _ and					-7	-11	7	11
the _ are	30	-31	-10	-8	9				9		-9	8	-9
the _ as	-8	8	-7					8
the _ at	25		-12
the _ back									9
the _ ballot	11												6
the _ be					8
the _ before	-9	7	-7
the _ behind	-13	18
the _ benches		7
the _ between	6
the _ bidder	10
the _ bill	8			7
the _ bit		12
the _ board		-7	10
the _ book	-15	10											8
the _ bot	-9							7		6			7
the _ box	-18			15				15	-6
the _ branch	10
the _ bus	7
the _ but	-20	17			8
the _ by		-15	19		8
the _ came						10
the _ camp		-8	14
the _ can	-22	19					10	9
the _ cannot						10
the _ centre	-8		9
the _ clause	7	14	-15
the _ column	-22	11	9	12
the _ comes	9
the _ coming	14								-8
the _ commence								8
the _ council			-10	6
the _ day	-9											10
the _ debate	10	-7
the _ do	-8			8								7
the _ does							10
the _ doesn	-16				8						7	7
the _ door								12
the _ down	12		-10
the _ draft	10		-7
the _ earlier	10
the _ election	-14		9								7
the _ email			7
the _ entirely	-11										16
the _ fee	11
the _ finds	-14											18
the _ fines		7
the _ fishing										11
the _ for	-23				10	-8	16		-8	11		-9
the _ form	12
the _ found	18	-13
the _ from	11	15	-11	7				-10	-15
the _ game	12							-6
the _ gate		6
the _ get	-11							10
the _ gets	20								-13
the _ go	12		-7
the _ had	10	-7
the _ half	13
the _ hands					7
the _ has	31		-10				-7	-6	-11
the _ hasn	11							-9
the _ have		12			-10	-7						-8	7
the _ heap	-8	-6	8					-7	13
the _ here	-20	11	8				6
the _ home		6
the _ horse												8
the _ hour	9
the _ i	20	-8							-6
the _ idea	-23	10	12						8
the _ if		13	-12		7						-8
the _ in	22							-8	-15			6
the _ is	15	-7				-8						9
the _ it				8					13		-7	-7
the _ itself	8
the _ job	-12										14
the _ laws	-8			11
the _ levy			12
the _ like	15
the _ line	11
the _ lines									15
the _ list	17										16		-13
the _ lobby	-21	15	16
the _ may					15
the _ must	-20				11							9	10
the _ my		-7	7					12
the _ nay	17		-10
the _ needs		8			-10	9
the _ never	-19		10									15
the _ no		8	-19								7
the _ nobody	7
the _ now			-10	-6	-9			16			9
the _ of		24	7	-9	-9				-8	-9		7
the _ office	-14				8				6
the _ on	-10	-12	16				-7	21			-8	9
the _ once	19
the _ one	-25	11	9		20				-10				-6
the _ ones	8			7
the _ open	12							-9
the _ opens								-6
the _ or	11	-10	-6	9
the _ out	6	9					-7
the _ over	14
the _ paragraph	-15	9	9
the _ people	-6	-6	12						7
the _ period								17
the _ pile		10							10	-6
the _ player											-8		20
the _ players													8
the _ please	-19							21
the _ pls	14											-8
the _ point	11
the _ price					10
the _ question		-7		11
the _ quo			22	-10
the _ rate			6		8
the _ respect	-9		12
the _ result											-7	12
the _ right								7
the _ rolling	-6						6						8
the _ rolls		-6					20					-11
the _ room	9
the _ round	-8	20
the _ rule	-18	9			8		8						7
the _ ruled	9
the _ rules	22
the _ run	-6	10	-7					7
the _ says	-10	17	-12									17
the _ scheme			11
the _ seem	9
the _ seems	20	-15
the _ sentence	9											-7
the _ shift	-6
the _ shop		13						11
the _ show		11						-7
the _ shows	23	-18
the _ side	9	10		-15
the _ since								9
the _ so	-24			7			10		-12		13
the _ somewhere		11
the _ stands												11
the _ stay										16
the _ stays	20								-21
the _ stops						7							9
the _ system	8		-9
the _ tax	-16	18	-7						10
the _ text	10
the _ thank		-8			9
the _ thanks					8
the _ that	14		7									-6
the _ the	-6	-8	20	10				-16
the _ they						7
the _ thing	-33	12	28				10					7
the _ this		6
the _ thread	7	10	-8
the _ time	11
the _ to		-18						-14				19
the _ today											9
the _ tomorrow		7
the _ tonight	10
the _ too	-7										17
the _ under		-16	16
the _ until	8									8	-7
the _ up	-11		13
the _ version	15		-9						-7
the _ vote	11	-9									7
the _ voter	-20		17										7
the _ voters	7
the _ was	17	-8	-8		-8							21
the _ way		10
the _ we	8
the _ went	-8											10
the _ when		10
the _ where	-32	13	16	9
the _ which	13								8			-7
the _ while						6
the _ who		17		-6
the _ will		-11								8
the _ with		-10	15			-10		10	-7			-8
the _ without	9
the _ won											7	7
the _ word	18	-11
the _ works	-6				8
the _ would		11			11
the _ yet	8							-7
the _ you	-14	19	-7		6	-8					13
the _ |			9					8	8
the above	-10	6	11
the actual	9	-9									9
the affirmative		6										7
the affirmative |		6										7
the against	24		-14
the agenda	-12								20				7
the agenda |	-11								21
the allotment	8	6						-7			7
the amendment	14		-8
the amendment |	7	11	-8
the annual											9
the answer												15
the appendix	6
the appendix |	6
the archive	18	-6
the argument	-7	10
the attachment	13
the attachment |	9
the audit	10									6
the author	10		-9
the author is	10
the author |	-10	15
the aye	-18	27
the ayes	-7	33	-22	-6					-6
the ayes and								10	-6
the ayes |	-12	26	-8
the baby	-18						-7			20		8
the back	14		-10
the back of	18	-15
the back |		11	-11
the backlog	13	-7
the ballot		-13		-9				28	-13			8
the ballot box								17	-6
the ballot |								15
the bank	18	-10				-10			-9
the bank |					8
the barbecue		7	-8
the barn	8								11
the barn |	-8								12
the bath	11								-6				6
the bath |	11
the bench	7						10
the bench |	15
the best	7					11		-16			7
the bet						8
the bill		-6	8		9				7
the bill |	-10	-6	8		9				11
the bin		-19	25
the bin with		-6	8
the bit			7
the bit about		-7	9
the bones							16
the books													10
the bot	30	-12	-12
the bot has	21		-7
the bot to							7
the box			-12	13
the bribe	-19		24
the bribe never	-9		11
the building											7
the bus		8	-6		11
the bus |	19
the calendar	7
the call	-16	15
the caller	-6											11
the canal									8
the cap					9
the caps		7
the caravan		6
the case	20		-12									-17
the case against		7	-12
the cat		9		-8			6		-9
the cat has	10		-8								7
the cat |	10							6
the cheap	-8
the cheese			-6	9
the chemist		6
the children					7
the children 's					8
the christmas	9											-6
the church	-12	8			6
the claim												12
the claim is	-11											15
the clock	9		-7
the clocks	11
the club	8
the coffee	-9	8											6
the comments	15								-8
the compost		-6	7					-7	13
the compost heap	-8	-6	8					-7	13
the council	15
the count	-10	-9		12	6
the counting		-9	10					12
the country	7										-7
the county	-8							10
the court					15		13					-9
the court finds	-14											18
the court is	8
the cricket												6
the crossword	16
the cup	-14						29
the cup and	-9						24
the curfew			-6
the curfew or	8
the current	13
the current rules	7
the day		16
the deadline	11	-8	-6
the deadline is	14	-6
the debate				9
the deciding	19	-7	-8
the deciding vote	9
the defence											8
the dentist		15	-7
the dice		-9			-7	-6	31			-8	-8	8
the dice a	-6						7
the dice for	-10						21
the die			-6				23
the die is	11
the division	-6							16
the division bell								12
the docket	-11								12		-7		23
the docket |									10		-7		9
the doctor	16
the dog	7		9					-8
the door	9		18					-16
the door |	24							-10
the double	12
the draft	14							-12	-11	8
the drafting			-7	10
the drafting |				11
the dragon			8
the drama				8
the drama |	-7			13
the drawing		-7	11
the drawing board		-7	11
the economy	10	7			-7
the electorate								19	-7
the electorate |								11	-7
the end	-10		-9						16			8
the end of	-16								11			9
the end |	-7								7		6
the entire				6					11
the evening													6
the expense					14	-8					-7
the family	12	7	-6
the fee			-7				9
the fence	-23	12	-6	28
the fence and				14
the fence is				11
the fence |	17		-7	-7
the ferry	19						-7
the ferry rule		7	-7
the final	7
the fine	-14	-17	19				9					8
the fine was	-6											11
the fine |	-13	-6	12					7
the fines	8									-8
the fines |		8								-7
the first	11		7
the first draft	9	-6
the fish			6
the fishing	-12			20
the floor	9		-6					16	-17
the floor with								18	-11
the floor |	7							9
the following	-19											9	25
the following rule	-6												8
the footnote	16	-21
the freezer										17	-8
the fridge	11
the fridge |	7
the fun	-8										15
the game	-47	-9								18	46
the game altogether											15
the game entirely	-11										16
the game with	-8										13
the game |	-28									12	21
the garage	17		-8
the garden	11	-9	6	-11
the garden centre			9
the gavel	8
the gone										11
the gone fishing										11
the good	-18		13		9
the goose			-10
the grandchildren	-9	6
the great	13
the greatest	-9		12
the greatest respect	-9		12
the green			11
the gym			7								6
the hall	7	14						-8
the harvest	11	-9								10
the hat	-7		11			6
the head	-11								17
the hedge		8	-8						7
the highest	10
the highest bidder	10
the hip			6							8
the holidays										11
the holidays |										11
the hopper													13
the hotel	10
the house					-11			8					11
the idea	11
the idea is			10
the in	-8			11
the in laws	-8			11
the ironing			7
the job		8				11
the judge	29				-9							-19
the judge ?	6
the judge |												9
the jury	7							9	-7
the keyboard	11	-8	6
the kids						9					-7
the kitten	9							-8
the last		-10	-11		23						10	-7
the last <resource>	-20				28
the last one					6
the last sentence			7
the last time											7
the lead												8
the leader		-8	7
the least	10
the ledger	9
the legislative													9
the length	15	-8
the length of	15	-8
the levy		-7	9
the library	16		-9
the lift	6		-8
the lighthouse	-14	14
the link	19		-11
the lions		-8	11
the list			-10						15	-6	8	7
the list |	-11								16
the little			-9				13
the loan	8	-10				7
the lone	-9		16
the look	-11	13
the look on	-11	13
the losing	8
the losing side	8
the lot		9
the lower	-8											14
the mail	12	-10	-8									8
the majority	13			-10
the man		8
the man who	9
the market	7				23				-11
the market |	7				10				-7
the matter		7
the member		10
the member for		10
the merits						9
the merits |						9
the mess	18								-9
the message			6
the middle			-7	17
the middle box	-12			19
the middle |	9
the mill		14
the moment	16							-8
the money					7
the month										15	-9
the motion	-8								15
the motion |	-11	11	-6		7				8
the move												10
the nap	-10	17
the nays	-9	-14	24
the nays |	-11	-12	21
the negative	-8	-8	12									8
the negative |	-8	-8	12									8
the new	18	-10	-14						6		9
the new job	-8										14
the next										15	-6		7
the night	-6	10
the ninth											10
the no	-13	-34	48	-20
the no camp		-13	17
the no pile		-7
the no side		-15	20	-9
the noes	-19	-21	38
the noes |		-9	13	-7
the noise	7								8
the numbering	19	-13
the numbers	-8							12	10
the odds							8
the office	8		-6
the official	17			-6
the old	11	7	-16				19
the older	-8											13
the older rule	-12											14
the one			9		-10			6	8			-10
the one about	-11								15
the one who	-12		14			6
the ones	-8						9				7
the only	8		-9	7
the only one				8
the only thing	9
the opposite	-18	21		-10
the opposition	9	-8
the oracle	-12											13
the order	-12						8		12
the original			11
the other		6		13				-8	6			-7
the other half	12
the other one	-11	13	13						-7
the other way	-7	11
the other |		18	-14
the others		11
the oven		10										8
the parish	9	-7
the parish council			-10	6
the parking	15
the part	11
the payment	-9											10
the pension		18	-7
the pension scheme		11
the people	-16	6						23	-11
the people who	-6	9
the phone	-7				12
the player										-12	18
the player list										-12	19
the players	-8							7			10
the pleasure	-8							-8	23
the pleasure |	-8							-8	23
the plug	-10							-12	27
the plug on	-13							-11	26
the points	-18											21
the polling	-13						8	20	-8
the polls	8
the polls |								7
the poorest													8
the popcorn	13
the post office									6
the power	-17								15			9
the previous	14
the price					17
the pro	-17	28	-14
the proposal	15	-18		-8				-11	9			8	-7
the proposal i	9
the proposal |	-7			-6					20
the pub			-11								18
the pub |			-10								15
the puppy		-6	7	9
the puppy has			11
the purchase	-8											11
the question	-11							25	-7			6
the question of		6
the question |	-12							28	-6			-9
the queue		14
the quorum	-19	14	9							8
the raffle	-10		10				7
the real	10					7						-9
the reason												9
the reason i	8
the receipt	12
the record	16	-8	10	-9
the record i	16	-10
the record show	-8	12
the red		-6	11
the register	-13									16
the request	8
the request for	8
the rest			-15	11
the rest of	-8		-7	14
the rest |	9
the result	-12					10
the result |							6
the right	-16		13					7
the road		-6										7
the road |												8
the roll	-13						-7	12	-6		18
the roof						7
the roster			-7								18
the roster permanently	8										-7
the roster |	-10									6	15
the rule	9	-7	-8									14
the rule i					7
the rulebook	-9	23	-9
the rulebook |	-11	14
the rules		-6										21
the ruleset	16												7
the ruling	-13				11	7
the sake			7
the sake of			7
the salt		-7	8										7
the salt tax													7
the same	9	-11							12		8
the same sentence	10											-8
the same thing				9
the same |	-14	6							11
the scales	7	-9	9
the scam	-18								9			11
the school		10	-11	10
the school run		10	-7					7
the scoreboard	6
the scoring		-6	7
the sea	6		9
the sea |			9
the second	-11	21	-6
the second paragraph	-15	9	9
the secret	8	12	-13
the semicolon		8
the sense	11
the shed		12						-6
the shed |		12
the shelf					17
the shop	-10				32	-10
the shop 's	-7				10
the shop for					7
the shorter													6
the shower	8								-8
the shredder	-8							-13	29
the shredder it	9
the side	-16	13	7
the side of	-18	24
the sidelines	-7									16
the silence		7
the six							9
the small	11
the sofa	-8	14
the spam	-14								21
the speaker	7
the spelling		14
the sponsor									10
the stairs	-10	7
the statement	-15											21
the statement is	-12											14
the station	-8		10
the status			22	-10
the status quo			22	-10
the store	6			-6	14	-7
the store |					17
the subject	13
the subject line	8
the sum						7
the sum of						7
the sums									7
the sunset	-9	13	-7								8
the sunset clause	-6	13
the supporters	-13	20
the supporters |	-13	20
the surgery			10
the table	-16						14	-6	22				-9
the table |	-12								30				-9
the tally		13
the tally |	-13	20
the tax	9		-14		11
the text	-13					6		7
the text and		6
the thing		6
the thing |	8
the third			-10	19				-7
the thread		15	-9								8
the thread but	-6	8
the till	9				14	-10				-7
the time											12
the time |	7
the timestamps	13
the title	21	-8
the title is	10
the toast				10
the toast |				10
the toll	-11												10
the top								10					9
the top of													9
the towel								-6			22
the train	8	9	-13
the transfer	-9											17
the transfer was												7
the treasurer	10		-9									-6
the treasurer 's				6
the treasurer says	7											-6
the treasurer |		7
the treasury	23		-7
the trigger					8			11	-9
the trigger on	-9				8			12	-9
the trouble	-6					7			10
the trouble |						8
the tune					7
the twins			-6		6				15
the two	11								-8
the umbrella	-10								11
the undecided	6
the urn		-8	16
the van					10		-7
the verdict	6					10						-12
the vet			-11
the view			-7	16
the village	-8	15
the volcano	-13		15
the votation	6							10	-13
the vote	-10	-18	-15					44	-18
the vote and	-6							6	7
the vote on		-8	-15	13				17	-10
the vote pls								11
the vote |	-6	-13						26	-13
the voters	6							15	-8
the voters |	-7							16
the voting			-6					24	-11
the voting commence								8
the voting period								7
the voting |	9							-8
the washing						9
the way	7
the way to		-7
the week	8
the weekend	18	-7
the weekend |	15	-7
the whip	-10		7
the whole	7	-8	6					-6	12
the wig										7
the wiki	12
the window	-8		-6	11	11				8
the winner													10
the winter	-10	-9	18
the word	28	-10	-11										9
the word "	17		-9
the wording		9						7
the wording from	11
the wrong	-11	21	-12
the yes	-10	42	-23	-9
the yes column		10	-7
the yes pile	-10	18	-10
the yes side		9
the young	-18		19	8
their	9	-7	-11									10	10
their _ |	6		-7
their own	11
them			-10		8	19	13		-8		-9	-7
them .					10							-8
them . |	12					7						-8
them _ <player>						8
them _ <resource>	-13					22
them _ it	13
them _ |	18		-12		10							-8
them a													6
them all	-8					13
them bones	-8						12
them on						8
them |					10							-8
then	11				11	-8		-7			-9
then .	-11	21
then . |	6
then <player>		7
then ?	8
then _ i	14	-6
then _ it	-18	12										8
then _ the	-12	-6	14	9	8		-7
then _ undefined	6			-6
then _ |										9
then i					19	-7		-7			-7
then the	6
then |		17	-7	-7
theory	10
therapy	-8				15
there	22		-7					-7
there 's	30	-9	-8					-10	8
there 's a	7				6			-7	13
there 's no	14
there .	7	12	-11					-6
there . |		13	-9
there _ a								-7	12	12
there _ no												15
there _ precedent	7
there _ the	7
there _ |	-10	10	11
there a	10												-6
there any	8
there are	7
there be	-7												10
there is	-11									13
there is a	-15									14
there was												7
there were	11				-9
there |	11	11	-16					-6
therefore	-26		10					8				10
these	12		-8	-15	-7	15			-11	13	11		-7
these 0	-11					20
these 0 <resource>	-11					20
these _ <resource>	-17					25
these _ ?	10
these _ i											7
these _ |	16				-9						7
these days	18
these days ?	10
these days i	7
these |	19			-13
thesis	-9									18
thesis is	-9									17
they	24						-9				-7
they 'd								7
they 'll	6
they 're	17	-7
they 've	-9		12					8				7
they _ 't		7
they _ about			8
they _ in	-8	17	-9
they _ it												13
they _ me	13
they _ |	14
they are	-16		15
they can	-9				11
they say	-8	16	-11	-7					6
thin	26	-19	-7
thing	-23	10	24	-8			10	-6	12
thing .	-16	-16	18	-10			9		8		6
thing . |	-15	-15	16				10		10
thing _ i		12		-7
thing _ the		6
thing _ |	-15	-15	15				10		10
thing as	-7			9
thing i	-7	-10							21			9
thing on	8	7							-7
thing you	7
thing |	-15	-6	16	-11			8		8
things	-7	-13	-10	7			10				22
things .	19	-11	-7
things . |	19	-11	-7
things _ |	18	-11	-7
things |	19	-11	-7
think	10	-20						-7				6
think .		-11			7				10
think . |	11	-11
think _ 's				9
think _ the									7
think _ undefined	25	-10
think _ |	16	-10			12				-10
think about	-7					11		-11				7
think i											10
think it	7
think of	-11							8	9
think you	-7											9
think |	17	-18
thinking	17	-7	11		-8			-7
thinking .	7
thinking _ |			11
thinking of	17				-8
thinking |	15
third			-11	18				-8
thirds	17	-10
thirty		-7	-19		-10	26							8
thirty <resource>	15		-12			10
thirty _ |	-7												11
thirty days													11
thirty days |													11
this									8
this .								8	6				-7
this . |		22							-17
this :	-20		8										17
this <player>		6
this ?	10
this ? |	9
this _ 's			-8									7
this _ 't	10
this _ 0			7
this _ <player>			-8	8		11
this _ ?	18		19	-12								-11
this _ a	15	-10		7				-6	-8
this _ about	-13				7						14
this _ against	-7		10
this _ all	-12	13
this _ and	-37	-6		13	11				14		17
this _ as	8	-8			-6					8		-8	9
this _ be	6
this _ before	-7		10
this _ count		13	-8
this _ exhausting	14											-9
this _ for	-7		-8					8			13
this _ from	7
this _ has	11		-14						10
this _ i	25	-9	-14		-10	6			6
this _ in	22	-7	-10
this _ is		-7	21	-7					12
this _ it	-8								16
this _ law	10
this _ like	16				8				-8
this _ me	13	6				-9
this _ my		16	7	-6			-7	-12		-15	10
this _ needs	9
this _ night			8
this _ no			17								-8
this _ not	6			-7				13		8		-12
this _ of	8
this _ on	-17	-7						8	11				13
this _ one			-8
this _ only	10
this _ out	-14	-7	-17	40
this _ pass	13
this _ please		13	-8
this _ proposal	9
this _ put	-17			14						7
this _ republic	-6										12
this _ rule	-9	21	-8					13	-10				-6
this _ so	-23		9	-9					19
this _ someone	11										-8
this _ the	-19		15	-9			8					6	10
this _ through	20		-14
this _ to	26	-9							-7	14	-16
this _ undefined	17	-10	17								-7
this _ up									6
this _ with									6		8
this _ without	-7								15
this _ would	-7	-7	13
this _ you	-20			19					7
this _ |	-12	7		13			-6
this a	-9												14
this after							9		7
this and	-14	7	-6									15
this and the	-14											17
this argument											7
this as													10
this as my					7
this ballot		-15	-19	19		9
this ballot |	-8	-10	-7	21
this before	-9								10
this bill	6		-13			6					8
this but			-8	9
this came	11
this case	10									11		-12
this case exhausting	14											-9
this close	8
this court	-20											27
this does	-6								6
this down		-7	18	-8
this down |	-7		12
this draft	-13				8		10	-15	18
this draft |	-14								16
this email	-9										7	8
this fails			13								-6
this far								7
this fight			-8	8
this for	14	-9	-7					18	-7
this forward	-15								17
this from	-9								11
this from the	-9								11
this game	27	-6	-8		-9					-13	11
this game ?	16											-12
this game to	12										-7
this game |	-15										10	16
this gets		12	-17
this gets my	-12	16
this has	-16			12				7
this house			12
this i		9									7
this in	24	-8							-13				9
this in the	21								-11
this is				-10	8			-15	-6		26		-8
this is a	14		7					-7	-7
this is my	-6									-8	8	9
this is not	14		-9							9		-12
this is the	-13	9					9				12
this isn	9
this isn 't	9
this law	-23	24
this law |	-8	17	-10
this like	-9		7						8
this list	17		-6
this list |	8
this mail								9		7
this make	39	-17	-11	-9	-11	-15
this message	-7									20		-11	-7
this message is	7											-9
this message |	-10							6			8
this month	10			-16	6					8
this month |	-8				7					8
this morning	13						-8						-6
this morning |	22						-8
this motion	-14		13						7
this much		6
this my	-6	11						15	-9
this on	7							-7	11			6
this one	-41	11	23	10	-10				19
this one 's	-8		-8									8
this one and	-20	8		8					13
this one bot								7
this one out	-18		-9	26
this one |	-38	17	24		-7				8
this or		-6								16
this out	-19	-17	25					11
this pass		7
this passes	14
this passes i	19				-11
this prop	6	22	-12						-9
this proposal	-35		11	10					13
this proposal |	-23			16				6	-7
this round	-17						6			7	13
this round |	-13						7			8
this rule	-12	-8	11						8				15
this rule i	13
this rule |	-14		6										13
this tax			7
this the			16	-7
this thing	-12		21
this thing |		10
this thread	28	-11	-15
this thread is	9
this thread |	6		-10			7
this time	11	-19									14
this time |	24	-17	-12
this to		-7	9						-12				13
this to the		-7	10						-12				15
this vote	-13	-30	-25	52				-6
this vote out	-9			16
this vote |	10	-19	-18	26
this voting	-14	-12		25
this week	20		-13		8								-8
this week |	17	-6			9								-8
this weekend	8
this whole			-7						17
this will					6
this with	-13	7
this wording	8
this year	7
this yet	-13				8	9
this |			10					6				-6
tho	18	-9	-7
tho _ undefined	18	-9	-7
tho |	18	-9	-7
those	21		-15			-14	11
those _ favour	10
those _ |	10
those bones	-10						14
those in	10
those in favour	10
those who	11		-8
though	-9	8	16							7
though .	7		-6							10	-7
though . |	8									10	-7
though _ |	8									10	-7
though i	-8		11
though so	-16		12									8
though the		13
though |	7		-6							10	-7
thought	-15	12							14				6
thought _ was	-8		11
thought about		8
thought i	-21	17
thought of													7
thoughts	26					-8		-13
thoughts <player>	12					-8
thousand		9
thread	21
thread .		8	-9
thread . |	10	-7				6
thread _ now	7
thread _ undefined	24	-10	-11
thread _ |	8		-8			6
thread but	-6	8
thread is	14	-7
thread is now	7
thread |	20		-18
three				-6	11						-7
three .			9					-8	10
three . |	11							-7
three <resource>	-25				38	21	-7			-7
three <resource> last	7
three <resource> please	-13				18
three <resource> |					12	13
three _ ?	-12		16
three _ and							8
three _ for	9
three _ have	22	-25
three _ in	12
three _ last	7
three _ of								9
three _ one	24		-8				-6
three _ please	-14				17
three _ running	24						-7
three _ so								7
three _ this					13
three _ three		6
three _ two			12
three _ |		-12				14		-10
three against	8
three against and		6
three days	-18							20					7
three dice	-14						19
three for			-7
three is	-9	14
three of					10
three ones	7
three times	12
three weeks										18
three weeks |										9
three |	-8		9					-8	10
threw	17
thrilled			11
through		21	-9									9
through .	-12	24	-7
through . |	-13	25	-7
through _ |	-16	24	-8									9
through the	-19	12	12
through |	-12	24	-7
throw	-29	-12	15	-11	-10		40		9		-10
throw _ die							16
throw _ out	-11	-14	28	-10
throw _ |							17
throw a	-12						18
throw the									7
throw this	7	-14	8
throwing	-9		7				-7		-7		20
throwing _ the	-8										23
throwing in	-8										23
throwing in the	-8										23
throwing my		17
thrown							12
thumb	-22	20	17	7						-8			-9
thumb is			-14	16
thumbs		14	18	-11	-7								-6
thumbs _ for	22		-12
thumbs _ from	-19	24
thumbs _ on	12
thumbs _ to		13
thumbs _ |	-18	-13	38
thumbs down	-8	-35	43	-8
thumbs down on	16	-19
thumbs down to		-6	11
thumbs down |	-28	-9	38
thumbs up		42	-54
thumbs up for	23	-9	-9
thumbs up from	-18	30	-15
thumbs up on		17	-12
thursday	11	9	-8					-9
thursday .	21
thursday . |	21
thursday _ |	24							-7
thursday |	21
thx	12	-11
thx _ undefined	-19					11					6
thx for	23	-10				-13
thx |	-19					11					6
tick	-8	24	-23	15
tick _ middle	-12			19
tick _ |		15	-14
tick the	-12		-7	18
tick the middle	-12			19
tidy		7	7
tie		10
tied													11
tied votes	-7												11
ties											-7		25
ties _ |													13
ties are	-10												13
til	15	-8	-8	-8	-7				-9	24	-7
til _ |										16
till			-12				-7			27		-9
till _ and	-13			11						7
till _ |						10				9
till i										9		-8
till the		-9	-10							25
time			-7					11
time .			-19						9		15
time . i	-9	19	-9
time . |	19	-18	-13						12
time :	-17	-7	16		12	-6	-7					8
time ?	8
time ? |	8
time _ i	-18	19	-9			8
time _ like	17
time _ my								7			6
time _ read	-25	-9		20						13	7
time _ the										8	-7
time _ undefined	11							10
time _ |	26	-20	-14				-6	6	7
time for								14
time i	17
time in		6
time so	-7										7
time the	9
time to	-37	18	-13	13			10		9	7
time to read	-22	-9		19						14
time you	15
time |					7		-8				10
times	-8	6										17
times _ |	-17											19
times |	7
timestamps	13
timetable		-9		16
timing	11
tin	-13	16
tinkering	-9							15
tip		-8			-8	10					10
tip <player>	-9					13
tip <player> 0						6
tip _ 0						6
tip for	18		-10
tipping	-19					13	15
tipping <player>	-9					12
tipping _ two	-10					14
title	20	-9	-7			8			-7
title .	18	-7
title . |	18	-7	-12
title _ ?	7
title _ |	16	-7	-12
title is	10
title |	18	-7
titled	-8												11
titles	7
tldr	15	-10	-7										9
tmrw	13	-7								9
tmrw _ undefined	6									9
tmrw |	6									9
to	17
to "										16
to .			9	9
to . |			8
to 0			22			-10	-6	-8					13
to 0 |								-7					11
to <ballot>	-27	33	22	-9				-11	-10	-7			-10
to <ballot> in	-8		16
to <ballot> |		14	13					-7
to <player>		-11	-12		-17	53
to <player> '	13
to <player> and	16					-15
to <player> for	8	-8	-8			12
to <player> please						8
to <player> who	8
to <player> with						13
to <player> |	-29				-10	45						9
to _ "	-10	18	-15										9
to _ '	13
to _ 's	-9	13
to _ 0	-21	27										-7
to _ <ballot>	-7	-7	22
to _ <player>	19	-17	-7	7	-9	9	-8	-7	8
to _ <resource>	16				12	-7			-7
to _ ?	15
to _ a	19	-11	-11		9					-6	11		-6
to _ about	18			-8		-14						8
to _ abstention				14
to _ against	-10		7									10
to _ all	18	-9
to _ an	-12		9							18	-11
to _ and		27	-6			-17			8
to _ anything										7
to _ as	-8	-7	9			9
to _ at	10		-13				9
to _ author			9
to _ ayes	-14	22	-7
to _ back	9
to _ ballot								16
to _ before	12
to _ but			8
to _ called	15		-10
to _ docket	-7												16
to _ down	18	-8	10	-17
to _ drawing		-7	11
to _ electorate	-8							12
to _ else	-10		7								11
to _ every	8
to _ first	-7	6
to _ floor	-16							35	-17
to _ for			-14			9				6		-6
to _ from	31		-7								-18
to _ game	8										-8	6
to _ girlfriend	9
to _ here	-12				13
to _ highest	10
to _ how							9
to _ i	-7	30	-14	7		-18		-8	13
to _ if	22											-8
to _ in	30	-17			-6		6	-9	-8		-7
to _ inactive	17									-13
to _ is	7
to _ it	20	-12	7			-6
to _ just			9
to _ last	-10	18
to _ list	-15	13	-9								8		9
to _ me	25	10	-30
to _ milk	7
to _ my	43	-20	-6			-6	7	-8	-6	-7		-7
to _ nay	-7		12
to _ nays			13
to _ neutral	10
to _ new	8	-6	-6								6
to _ no	7											12
to _ noes	-14	-10	28	-6
to _ now	-18	10				11
to _ of										8
to _ on	31	-23			-9	-11			10
to _ one					22
to _ out	14	-6	14		-12
to _ over													6
to _ people	8
to _ player										10	-7
to _ please	13	-7		8			-6
to _ proposal		-20	26
to _ pub	12
to _ question		-7										14
to _ right	-18							9				11
to _ shop	11
to _ side	-10	11
to _ so	-24		14	8	-8					10	13
to _ supporters	-6	9
to _ tally	13	8	-14
to _ that	-15				-6								16
to _ the		18					10	-8		-9	-7
to _ this		15	7	-9							-6	-7
to _ three					7
to _ to	14	-12	7								9
to _ too	8
to _ until	-12							7		13
to _ up	-7	11				-11
to _ us	7
to _ vote		-7						23	-14
to _ voters	-8							14
to _ voting	7							-7
to _ we	10
to _ what	13
to _ when	-7							8
to _ whether	-15					8	11
to _ who							6
to _ with	28	-9	-10		-8	6		-7	-8		7
to _ would	-8	-6	8							8
to _ yes	-16	19	9	-7
to _ you	-7	-12				15			8		13
to _ your			-6
to _ |	-8				-6	12
to a			-13			-7		23		9
to a <resource>	-20				30
to a vote								16	-9
to abstain	-8			14
to adopt	-22	32	-15					7	-7
to adopt |	-18	24	-12
to against	-8		21
to against |			12
to all	19	-9
to an	-7			19
to an abstention				14
to another	32	-11
to answer	8
to apply	12
to ask	11
to ask the	6
to avoid	7
to away										13
to ballot	-6							14
to ballot |	-9							15
to be	16	-26			-14	-7	7		7		12	8	-13
to be a	-8		8							-10	20
to be the	-8	-7	14
to bed	13	-6
to being	15		-10
to being called	15		-10
to bin	8								-6
to break	-12	16
to bury			7
to buy	6				9
to call	16							-17	8
to call the	9							-15	9
to cart	-6				19	-10
to cast	12	-8
to change	8		-7
to check							10
to come			7
to decide	9
to do	-12		10		14				-9
to do with					8				-8
to dormant										10
to dormant |										10
to everybody			7
to explain	14
to explain this	6
to find	11	-6	-10									10
to flip	7
to follow		14										-16
to follow |	15		7									-16
to for		15	-10
to for |		16	-10
to four	12
to get					9	9
to give	-6		17
to go	8			-15	15	-9	7			-12	9
to go inactive	17									-13
to have		-17		9								11
to hear					16	-7
to help						13
to his	10
to i	-13										13
to inactive	-11									14
to inactive |	-11									13
to it									9
to it |	7								9
to join		8
to judge	13											-9
to keep	-12			10	9
to know		6									17
to know what	7
to know |	-7	9
to leave	8
to let	8							-11
to live		-9	8						9
to lose						-7					11	6
to lose |												7
to make	7
to me	21	-9			8
to me in	15
to me |	-6				7
to move	-6												12
to much		-8	14
to my		20			9			-6	-10		-9
to neutral	-17		-15	33
to neutral |	-11		-8	22
to no	-12	-9	33
to no |	-17		22
to number		6
to one	22	-7			-16
to oppose				8
to oppose it	21	-9	-14
to oppose this	-19	13		9
to order	-12				19
to pass	12	-9								7
to pick	-8						16
to pick the	-8						16
to play										-10	12
to present	-13			18
to propose	10
to purchase	-7				11
to put									11
to quit													7
to read			-22	9					-7	11
to read it	-8			13
to read this	27	-12	-8	-11						7
to regret	11		-9
to reject		-10	14
to repeal													7
to return											13
to roll	19					-7	-9
to rule					6							-10	7
to rule 0	-6				6							-6	7
to run	15				-12
to say	-11	-7	31	-9
to say that	17											-8
to say yes	-19		17
to say |		-7	16	-7
to see	10	8	-15		9							-8
to see <player>	15	-12
to see the	-11	13
to see you	16		-8
to settle	-13			9			13
to sink			13
to sleep	7
to sleep on	8
to someone	-7										15
to stand	-9	14
to start	14
to start with	12
to stop	9
to support		20	-21
to support it		9	-12
to support this		11	-8
to take			-10	9			11			8
to talk	13
to that						6
to the	-20		27					30	-13	-7	-6
to the author			9
to the ayes	-14	22	-7
to the ballot								14
to the docket	-7												16
to the drawing		-7	11
to the electorate	-8							12
to the floor	-16							35	-17
to the highest	10
to the nays			13
to the noes	-14	-10	28	-6
to the people	8
to the proposal		-13	13
to the pub	25		-15
to the question												15
to the shop	11
to the supporters	-6	9
to the tally		8
to the vote								13	-8
to the voters	-8							14
to the yes		20	-8
to think												9
to this	-29	8	28	-11							-6		9
to throw	-8	-15	32	-10
to two							9
to us	7
to use	-9	12
to vote	29	-12	-18
to vote for		11
to vote no		12	-11
to vote on													9
to vote |	20	-12	-10	-9				11
to wait	-11									7
to watch		12
to whoever	-16	12											7
to withdraw	22		-10
to withdraw my	13		-8
to withdraw the	-9								12
to work		-9							13
to yes		19	-10
to yes |	8		-7
to you	13	-9	-8			12
to you all	8
to you |	-8					12
to |			7	8
toast	18											-7	-15
toast .				9								-7
toast to	16												-7
toast |	20			8								-7	-10
today			-9							12		-6
today !	13
today 's	-11				17
today .	8	-19	-8					6		21
today . |		-18	-6					8		24
today _ i													7
today _ still			12
today _ |		-19	-12					6		26
today and	-9	11	7
today and i													7
today i											7
today so											12
today |	17	-19	-9							17	-6
toddler	14	-7
told	17		-16		14
told _ at			7
told _ i					7
told _ in	13	-8
told me	20		-18
told me in	13	-8
told you	-10				14
toll		-6	6									10	8
toll _ |	-16		10									11	10
tomato	12
tomatoes	11	-7	12
tomorrow	19		-10							8
tomorrow .		7
tomorrow . |		7
tomorrow _ |		7
tomorrow |		7
tone	13
tone .	7
tone . |	7
tone _ |	7
tone |	7
tonight	12	-11	-9						10	7	-6
tonight .	20		-6						-7	7
tonight . |	15									8
tonight _ i	9
tonight _ |	15									8
tonight |	21		-7						-7	7
too			11	19		-6		-11	-12		10	-8
too .		-8			15						10
too . i											14
too . |			-10		16
too _ and				11
too _ for	15							-7
too _ i											14
too _ to	-15			20
too _ undefined	22	-10	-9
too _ |	10				9						-6
too early	7		9					-7
too early and	10
too many	-21		12						8		11
too much	-20	-11	14								10
too short				11			7
too steep			7
too |	18	-16	-11		14						9
took	44	-19		-8	-9		-8
top	8	-7	-10			13		8		-10
top _ |	10									-7
top of													9
top posting	7
topic	26		-9	-13
torn	21	-8	-10	10					-7
tortoise		11
toss	-11	-12	-7				35
toss a							14
tossing					-15	13
tossing _ <resource>	14				-6	-6
touch	17
touchpaper	-7							14
toward	13
toward _ but	7
toward _ majority	14			-7
toward the	14			-7
toward the majority	14			-7
towards	13
towards _ but	12
towel	-13							-8	12		20	10
town	24	-15
track	-9	7											11
track of	-8												12
trade												7
tradition	-7						10
tradition of	-9			12			10					-7
tragically	-10		14
train	14	17	-15	-7
train 's	23	-7
train _ |		11
transfer			-6		-7							14
transfer _ <resource>						13
transfer _ |	-8											10
transfer was												7
trap	14											-11
travel	8									7	-7
treasurer		15	-10
treasurer 's				6
treasurer _ |		6
treasurer says	7											-6
treasurer |	-19	19
treasury	18	-7
treat	-13				8				13
treat _ as					6
treating					6
treating myself					6
tree		-6	9								7
trial		8						-9	14
trial balloon								-9	15
tried	22						-7
tried _ |	7
tried to	15
trifle	16
trifle _ |	12
trigger					7			11	-9
trigger _ this								13	-8
trigger on	-9				8			12	-9
trigger on this								13	-8
trim	11
trimming	6
trip	-7									11
trouble	-13		7		7	12			7
trouble .						8
trouble . |						8
trouble <player>	-8					12
trouble <player> |	-8					12
trouble _ |						13
trouble |						8
trousers								-8	6
true	13		-11									16
true .	-28											33
true . |	-12											14
true <player>	15											-10
true _ false	7
true _ i	22											-19
true _ the	-8											9
true _ undefined		16	-8	-6
true _ |	-27											31
true but	16											-10
true i	13											-8
true it	8
true or	7
true or false	7
true that	15											-11
true that i	12											-10
true the	16											-14
true |	-25	13	-8	-6								35
truly			7
truly .			11
truly . |			11
truly _ |			11
truly |			11
try		-10	7	-9					7	7
try <player>	-13		12									11
try <player> but	-15		9									12
try _ but	-16		9									12
try _ to	-12					10				12
try _ |	15								-7
try not	-12					10				12
try not to	-12					10				12
trying	9						7
trying to	6	8
tuesday			-10			10
tuesday .	-9	7				14
tuesday . |						8
tuesday _ i				11
tuesday _ |						8
tuesday and				11
tuesday |	11		-8			13
tune					7
tunnel											8
ture	-17											23
turn	-11	8		-11	-8	-7	22	-6	-7		-10		9
turn .							-8						13
turn . |	18						-8
turn _ i	-8	10					11
turn _ it	9
turn _ yes	-13												10
turn _ |		-11	14
turn i	-6												10
turn is	11
turn is it	9
turn my	-19	15	14	-10
turn to	7					-7
turn |			-7										12
turned	19	-6	-7						-6
turned _ to	7		-8
turned out	7		-8
turned out to	7		-8
turning	-11										12
turnip			12
turnout	23		-6	-9
turns				7			-8			14	-11
turns .										8
turns . |										8
turns _ i	-9			11						9
turns _ |	10		-7				-6			11
turns out	-7	7	-8	12
turns out i				11
turns |	-9									8		7
twelve	-8		8
twelve <resource>					7
twenty			8			15					-8
twenty <resource>	-7				-7	23
twenty _ to	8
twenty minutes	6
twice		-6	9									13
twice .												7
twice . |	8
twice _ i	-14		15
twice _ the	-14	18	-8
twice _ |	9
twice on	-18	16	6
twice |	21	-17	-6									6
twins	-13	10	-7						14
two	12	-8			9			-9	-7
two .		-8	-6			9
two . |	7	-8	-6			11
two <resource>	-21	-9			31	19	-7				-8
two <resource> at	-15				19
two <resource> for	-18				16	9
two <resource> |	-7				11	7
two _ a	-8		11
two _ and		-14	19				-9				12
two _ at	-16				18
two _ before					7
two _ claim												8
two _ for	-18				15	9
two _ if	14
two _ in	11	-10				8
two _ my						8
two _ of	13								-8
two _ one	14
two _ or	7
two _ please	-19						21
two _ the		13						-7
two _ to						9
two _ which		6			-6
two _ with	-9				8		9
two _ |	10	-11	-15		8	8
two against	13		-7
two and	15							-7
two days	8
two dice	-17						27
two for	12	11	-10									-9
two hours					10
two hundred										9
two is	6
two more	29	-9	-7					-7	-6
two of						9
two people									8
two thirds	9
two times	-20											20
two weeks										11
two years	-13										13
two |		-8	-6			9
ty	33		-12			-9	-11	-12		-7		-9
ty _ undefined			-9	9					8			-7
ty |			-9	9					8			-7
type		-6										12
type _ |	-12											13
typed	14	-9
typing			6										6
typing this	-11	8			6
typo	15	-7	-7
typo .	-13	12				10
typo . |		12
typo _ line	11
typo _ |		12
typo in	15
typo in line	11
typo |						14
typos	8	14	-6						-10
u	30	-11		-8	-9			-13
u _ a	11		-6										9
u _ me	-13										11
u _ undefined		-6			-6	14	8
u _ |			-10			19	12
u should	6
u turn	-12	9	13
u |		-6			-6	14	8
ugh	16											-17
ugly		11	-7
umbrella	-10								11
uncle			-11				9
unconnected	-12					18
unconnected with	-12					18
undecidable	-16											21
undecidable and												6
undecided		10	-12	-7		7						11
undecided _ i	7
undecided but	-9	12
undecided |												7
under	15	9		-7	-12		-9		-8		7	-9
under <player>		-8	12
under _ 0											14		-6
under _ ?	9
under _ rule	13
under _ words													10
under _ |	6
under a	12		-7
under my	22						-7
under the	18	-7	-10		-8	8					9
under this		9
under this ?	8
understand	7		-9	13
understand _ |	8		-9
understand |	9		-7
understood	9										-9
unless	17
unlike	-18		6						7
unlike my	-11	7							8
unread	20	-10
unregister	-9										20
unregister me	-8										19
unrelated					8
unrelated _ the					7
unrelated to					7
unrelated to the					7
unspent													13
unspent <resource>													13
unsubscribe	6
until	11	-7	-12	-10					-6	39	-11	-11
until <player>	22	-7								-10
until _ 've	-6				11
until _ 0th										11
until _ is	14							-7
until _ notice	-9									15
until _ weekend						7
until _ |	16									8		-7
until further	-9									15
until further notice	-9									15
until i					7					24		-8
until i 've	-6				11
until it	-12	15
until the	8	-8								14
until the 0th										11
until the weekend						7
up		20	-8	-9	8			7
up .				-6		-8		-7	6				-6
up . |	9	17	-20					-7
up 0	-11				10	13
up 0 <resource>	-11				10	13
up :	-8	9
up _ 's			9
up _ 0	20				-9	-7							-6
up _ <ballot>	-12	23	-13									8
up _ <resource>	-28	-8			43						-7
up _ a	13				-7					-7
up _ about	13		-8
up _ boots	-7										14
up _ down	8							14	-7
up _ five	8
up _ for				8
up _ i	-10	7			-9				15
up _ it		10	-16								9
up _ last	6
up _ me	-10	16	-7
up _ mind	7		-8
up _ my	-18	-15	18	21
up _ take		6			7
up _ the		7	10	-8				8			-6
up _ this		16	-13	-12					9
up _ to	14	-6
up _ undefined	13						-8	9
up _ wig										7	7
up _ you	12	-10
up _ your		10
up _ |	31		-23	-8				-7					-7
up a	-28	16			24
up a <resource>	-17				21
up abstaining	10			-10
up against	24		-16
up all	10	-9		8
up all the	11
up and	-11	14						6
up and take		6			7
up another	-14	7	10
up at	11		7
up for		9	6	-9	-15	-8		19
up for a	13				-13
up for me									6
up for the		-11	11	-7				12
up for this	-9	20	-11
up from	-8	20
up in	15	-10
up my	-16										28
up my boots	-7										13
up on	16			-12	-8				6
up on the	7
up one	-10	10	-6								12
up or								15	-6
up or down								14	-6
up seven					9
up so	-10		9
up the	-10	7	-8					7		10
up the last	6
up three	-22	21
up to		9	-17	10	-17	-10					7	15
up trying	6
up trying to	6
up two					8
up what	7
up with	-13	11			15
up with the	-17	17			7
up |	8	7	-6	-9		-7							-7
update	-16	11								20	-7
update the	-12									22	-7
updating	8
updating the	8
upheld												8
upon	-8										7
ur	32		-8	-8	-10	7			-7	-8		-10
ur 0						14
ur _ |	8
ur vote	25							-9
urge	-6		9
urn		-8	16
us	13					-12	18						-7
us .								11
us . |								12
us _ <resource>	17				7	-18
us _ d0	-15						19
us _ the	14
us _ |								11
us a	-23	13			7		16
us a d0	-15						19
us have	-15		16
us who	12
us |								11
use	13		9	-8			-11	-7	-13
use _ |	-19	14	9
used	10		-8				10
used .	-14	17	-9	-6			13
used _ say		-7		-6				7
used to	18	-15		-7				6
used to say		-7		-6				7
used |	-14	17	-9	-6			13
using	20					-10						-6	12
using the													8
usual	17
usual _ |	9
usually	11		-14
utc													8
utc .													8
utc . |													8
utc _ |													8
utc |													8
valid												6
valid . |												6
valid _ |	-10											12
valuable					10
value	9	10	-11
van	8				8		-8
vehicle												6
verb	-9		11
verdict	10		-8									12
verdict :	-14											18
verdict is												8
verdict on	16											-11
verdict |	-6											11
version			-8					7	11
version .			-7						10
version . |	-11								10
version _ better	11
version _ the									6
version _ |	-11								10
version is									8
version is better									10
version |	-12		-7						20
very	11	13	-7	-6							-9
very _ |		7	-8		6			6
very much					8
vet			-11
veto	-20		26
victory	6
view			-12	14		7
view _ |	16	-10
village		12											7
village _ |	11
voice		7	6	9			-7	-6
voice is			7
void		-8						-7	9			14
void .	-12								10			13
void . |	-12								10			13
void _ |	-8								10			11
void |	-18								10			20
volcano	-13		15
votation	6							10	-13
vote		14	10	10				13	-8
vote .	-16	10	6		-7			27	-14		-6
vote . it	8
vote . |	-13		10		-7			29	-15		-6
vote :	-14	16
vote <player>						6
vote ?	17							-12
vote ? |	13							-12
vote _ 't												6
vote _ 0	-9	10	10
vote _ <ballot>		20		10	-6	-7		-6		-7	-7
vote _ <player>	17
vote _ a	10
vote _ adopt	-8	21	-12
vote _ against	-18		24
vote _ all	15	-7
vote _ an	18
vote _ as		10	-7					-10
vote _ available	24	-9	-6
vote _ but		9		-6
vote _ down	8	-17							10
vote _ early	10
vote _ favour	8	14	-14
vote _ for		9
vote _ goes	-12							15
vote _ i	20	-8	-14	-9
vote _ if		-8
vote _ im	23	-14	-10					-7	11
vote _ in	-7				8
vote _ is								10
vote _ it	25	9						-10	-9
vote _ just	13
vote _ my	-7	-11	7					18	-13
vote _ neutral	-6			13
vote _ no	-24	-11	22	10
vote _ not	9	-24	19
vote _ now	-11	9						9
vote _ on	23		-11	-7
vote _ reject	14	-7
vote _ still			10
vote _ support	-10	12
vote _ the		-7	19					-6
vote _ they	6
vote _ this	8	-13	7					8
vote _ to	13	-16	10
vote _ undefined	24	-10	-19					14	-8
vote _ vote	10	-6
vote _ way			-10	15
vote _ yes	-13	18
vote _ you		10
vote _ your	11		-6
vote _ |	-30	31			-8			26	-15		-7
vote accordingly	-8	-8	19
vote accordingly |	-8	-8	19
vote after	10						6
vote against		-13	30	-10	-6
vote against <ballot>			7
vote against the	-10		12
vote against |	-13		19
vote and	-6
vote as	-8	-6		7				15
vote as is								10
vote at	20	-8						-8
vote be											6
vote before	7	-8
vote early	11	-6
vote either			-10	11
vote either way			-10	11
vote for	12	18	-11	7				-17
vote for <ballot>		27	-22					-12
vote for it	16	12	-10					-14
vote for the	-22	17
vote for this	17	-11	-10					6
vote for |	-15	28	-13
vote from								10
vote how		7
vote i	-25	-10	9						14		13
vote in	9	10	-13
vote in favour	8	14	-14
vote in support	-9	11
vote in the		-7
vote is	-31			39
vote is available	24	-9	-6
vote is no	-17	-10	27
vote it	-15	-12	12					14	9
vote it down	-7	-12	13						11
vote it goes	-12							15
vote later						11
vote no		-13	26	-14
vote no on	7	-7
vote no |		-14	23	-6
vote now	-13		-8					27
vote now |			-6					13
vote on		-13		13		-6		22	-15
vote on <ballot>	-7			17
vote on it	10								-6
vote on my	-11							23	-7
vote on this	-7		8
vote out	-9			16
vote pls								11
vote pls |								11
vote present	-9			17
vote regardless	-15							20
vote regardless |	-15							20
vote stays													6
vote this		23	-14
vote to		8	16	-14				-7
vote to adopt	-8	21	-12
vote to against	-9		11
vote to an	6
vote to for		9
vote to reject	14	-7
vote to yes	7
vote too	10
vote too early	10
vote twice												8
vote until	13
vote we	31	-12	-11
vote when	22	-10
vote with	9
vote yes	23		-16
vote yes if	12	-8
vote yes on	12		-6
vote yes |	14		-6
vote yet	-7			17
vote yet |	-15			18
vote |	-8	11			-7			29	-15	-6	-7
vote/	29	25	25		-6			-7	-8	-6	-6	-7	-6
vote/!		25		-12	-6			-7
vote/"	41	-14		-12
vote/%		19	-7
vote/'		13				-12
vote/'d		-8	17	7
vote/'ll	-6	10	-7	8			9			-7
vote/'m		21							-7
vote/'re			10	7
vote/'s		8	19	9
vote/'ve	-15	19
vote/(	-9	16
vote/)	-9	16
vote/*10	-31	9	11	18
vote/*2	-16	32	22	-8	-24	-24	-25	-21	-40	-22	-25	-35	-22	-23
vote/*3	-31	20	41	14	-17	-15	-25	-22	-28	-21	-19	-24	-17	-17
vote/*4	8	18	37	-26	-17	-12	-14	-19	-20	-20	-12	-14	-16	-11
vote/*5	19	28	20		-15	-16	-12	-16	-15	-14	-13	-16	-13	-10
vote/*6	17	28	16	11	-9	-7	-8	-10	-9	-9	-9	-9	-9
vote/*7	45
vote/*8	33
vote/*9	-33	21	27
vote/+	-20	26	-24	28		-10
vote/-	-23		33	-7
vote/.	6	20	24	8
vote/0	20	-30	-13	13		27	-8		-7			-7
vote/1	-19	30	27	-16		-7
vote/:	30		-8	-21		-10						-7
vote/;		-12	13
vote/<ballot>	-15	7
vote/<player>	37		-9	-10		10
vote/<resource>		-19	-27	-12	16	49							-6
vote/?	34			-7
vote/a	20		10
vote/aboard	-8	14
vote/about	7		-16	7
vote/absolutely	11
vote/abstain	11	-16	-7	10
vote/abstained	7
vote/abstaining	-13			26
vote/abstains	-11		-6	20
vote/abstane	-12			19
vote/abstention	-8	-15	-10	26
vote/abstentions	16			-10
vote/abstian	-17	-7		26
vote/accept		-10	12
vote/accordingly	-16	11	9
vote/actual	9		-6
vote/actually	11	-13	-8								14
vote/add			16
vote/adjacent	-10		12
vote/adopt	-20	28	-13
vote/adopted	11	-7			7
vote/advocate	10
vote/affirmative	-7	24	-12							-6
vote/afraid		-7	7
vote/after	13	-8					11			-6
vote/afterwards	-7	11
vote/again	15	-22	8
vote/against	22
vote/agaisnt	-14		21
vote/agenst	-15	-7	28
vote/agianst	-15	-6	22
vote/agin		-17	15
vote/agree		24	-17	-6
vote/ah		14	-12	-7
vote/ahead		-8		8
vote/all		18	10
vote/almost	-20	24
vote/alone	-9		9
vote/along	15	-8
vote/aloud	7
vote/already		-10	21
vote/also	21	6	-17
vote/altogether											8
vote/always	15
vote/am	-7	16
vote/amendment	7
vote/among		10	7	-12
vote/an	6		-8	12
vote/and		16	22	11
vote/another	-14		23	-8
vote/answer	-11	-14	20	18								-14
vote/answers	24	-10	-9
vote/any	-14		8							13			10
vote/anybody		10
vote/anyone	22		-10	-9
vote/anything	-6	12		-8						9
vote/anyway	22	-11	-7
vote/apart	10
vote/apologies		-6	6
vote/apparently	-7	14
vote/appendix	6
vote/applied	-7	12
vote/apply	10
vote/approval	-8	25	-11
vote/approve	9
vote/approved	-11	21	-11
vote/approving		15	-9
vote/april	7
vote/archive	6
vote/are	9					9
vote/argument	23		-15
vote/arguments											7
vote/arithmetic	16	-9
vote/around										7
vote/arrive	9
vote/as	-16		13	26	-6			-7				-6
vote/ask	27		-20
vote/asked	23		-19
vote/asking	16			-7
vote/asleep						11
vote/assent	-7	28	-16	-7
vote/assuming	-11	14
vote/at	14					-6
vote/attachment	12
vote/attention	18	-9
vote/auntie			10
vote/author	31	-17	-7
vote/available	25	-10	-6
vote/away		8	-9
vote/aye		38	-31	-11
vote/ayes	17	15	-23	-7
vote/b	26	-16	-10
vote/baby	-6		11
vote/back		23	8	-8					-11	-6
vote/backed		9	-8
vote/backing	-24	41	-15
vote/bad	-6		11
vote/badger	-10	20	-8
vote/ball		10		-8
vote/ballot	-18	-11	15	26				-13				-8
vote/bank	19		-8
vote/bar	-19		17
vote/barn	14
vote/bc	-18	8	12	11
vote/be	23
vote/beautifully	-8		11
vote/because	-8	17
vote/become	11		-6
vote/bed	10	-6
vote/been			-6	10
vote/before	14	-8		-7	9
vote/behind		13
vote/believe	21	-9	-9
vote/best	-13		14			10				7
vote/bet	13
vote/better		13	-12
vote/between		13	-10
vote/bidder	10
vote/big	-8	13	8	-8
vote/bill		-10									9
vote/bin		-18	30						-10
vote/biscuit	-9	15	-7
vote/biscuits			11
vote/black		-7	16
vote/blank	-8	-17	-21	39
vote/blessing	13
vote/board	-12	19
vote/boat	17		-8
vote/body	-25	-8	25	10
vote/bonus			8
vote/boss			8
vote/bot		-9	-7	-8			23
vote/both				8
vote/box	-11			20
vote/brain	12		-6
vote/brb	29	-12	-10
vote/break	-12	17
vote/breakfast	9
vote/breaks		-10	15
vote/bring	-16	11		9
vote/brother	-13	13
vote/btw		9
vote/buffet	-8			14
vote/bug			-8
vote/burnt				7
vote/bury	7	-7
vote/bus	11	11	-9	-12
vote/but	-17	11
vote/buy			-6		13
vote/buying	-15				23
vote/by	23			-12
vote/cake	13
vote/call			-12	13
vote/called	12		-11	9
vote/came		12
vote/camp		-8	14
vote/can	8	13		-10						7	-9
vote/cancel		7	-13
vote/cannot	11	-11
vote/cant	9			-8			7
vote/car	-20	21
vote/card	-13		16
vote/care	-18		-14	24
vote/carry	19	-11
vote/case			6
vote/casserole		7
vote/cast	-17	7	14	12				-8
vote/casting	-15			15
vote/cat	11	7	-10
vote/catching	22	-9	-6	-11
vote/centre			10
vote/chalk	-22	19	7
vote/chance	-15	-11	26	-6
vote/change	28	-11	-10
vote/chaos	11
vote/chat	13
vote/check	-10		14
vote/checked	14	-8	-7
vote/cheese				6
vote/chief	-7		9	8
vote/choose	-12			11
vote/claim	10
vote/classic	13
vote/clause	7	7		-7		8
vote/clerk	-7	7
vote/clever	-9		11
vote/client		7
vote/clock		8	-6
vote/close	29		-22
vote/club	21		-14
vote/coffee	19			-10
vote/coffin		-10	17
vote/cold	-11	-18	28
vote/column	-16		18	9
vote/come	-11		17	-11							10
vote/comes	12
vote/comfy				11
vote/coming	-12	25	-23	12
vote/comma	19	-7	-17								9
vote/committee		8
vote/complaints	9	10	-11
vote/compliments			14
vote/compulsory			10
vote/con		-8	13
vote/condition	-13	6	11
vote/conflict				7
vote/cons	17
vote/conscience				11
vote/consent	-7		11
vote/consider		19	-8	-7
vote/content	-28	20		8
vote/contra		-7	8
vote/convince	25	-17
vote/correct	15	-7
vote/cost		9
vote/could	14	12	-6	-11							-7
vote/couldn	-11	15
vote/count	10			12						-9		-7
vote/counted	14
vote/country		-12	9
vote/counts		-14	21	-9
vote/covered		11	-7
vote/cross	-6	10
vote/current	10
vote/d0	-16						25
vote/danke	-6		14
vote/date	9
vote/day			9
vote/days	19
vote/dead	8	-12	11
vote/deadline		-8	13
vote/deadlines	-10	12
vote/deal		13
vote/dear	-14	8	14
vote/debate					8
vote/decide	-14	-17	-11	26			15
vote/deciding	21	-8	-8
vote/decision	-9			11
vote/decline	-13	-11	14	8
vote/define	31	-11	-15
vote/delivered		7
vote/denied	-17	-9	24
vote/dentist		15	-7
vote/depends	20			-8
vote/deserves	-21					20
vote/diagram	11
vote/dice	19	-7					-9
vote/did		-7	11
vote/didn	-6	10
vote/didnt	7		-11
vote/die							15
vote/difference	8
vote/different	12	-6
vote/dinner	15	-7
vote/dish		7
vote/dissent	-9	-24	34	-14
vote/do		13	13	-14
vote/does	33	-14		-15
vote/doesn	9
vote/dog	-8	-8	14	8
vote/doing	-15	20	14	-8
vote/don			8
vote/done	-10	-7		14							9
vote/dont		-20	10								11
vote/door		7	-6
vote/double	20	-9	-11		9
vote/doubt		6
vote/down	19		14						-7	-8
vote/downvoted	-20		28
vote/draft	15	7	-10
vote/drafted		19	-15
vote/drafting	-10	17	-6			7
vote/dragon			7
vote/drama	12			-7
vote/drawbridge			8
vote/driving	11
vote/dropping	10	-7
vote/duck	-9	12
vote/due	-8		13
vote/duly	-6	8
vote/each	25	-11	-10
vote/early	14	-7
vote/easter	19		-8
vote/easy		-7				13
vote/eaten	-12		15
vote/economy	-14	17
vote/either	10		-15	14
vote/eleven	9
vote/else		-9		14
vote/email	16
vote/emails	15	-14	7
vote/emperor	-6	-9	18
vote/empty	8	6	-7
vote/enact		11	-8
vote/end	12	-18	8
vote/ends	7
vote/english	-14					14
vote/enormous		9
vote/enough		-9	24					-9
vote/enter	-23	18	-10	11
vote/entirely	-8					16
vote/even	-11	9									15
vote/evening			7
vote/eventually	11
vote/ever	-11	8		12
vote/every		10
vote/everybody	16	-13
vote/everyone	16			-6							-10
vote/everything	9
vote/exactly	-7		10
vote/example	11
vote/expect	-7		14
vote/explain		-6	27		-16
vote/explaining	16	-7	-6
vote/explains	9		-7
vote/eyes	6	10	-9
vote/face	-7									11
vote/fail	-9		8
vote/fails	-9	-11	15	11
vote/fair	13	7	-10
vote/false		-8		10								-7
vote/far	-10		11	7
vote/farm		-8	13
vote/favor	10	10	-12
vote/favour	18		11	-11
vote/favuor	-12	17
vote/fee	7	-8				7
vote/feel		-9
vote/feeling	-13	35	-29
vote/feels		-6
vote/fees		10
vote/feet	-18	8	19
vote/fence		-25	-30	42
vote/ferry	8
vote/few	16		-7
vote/fifty	17	-12
vote/fight	8		-10	9
vote/final		-6	-15	26								-8
vote/finally	-12	21		-7
vote/find			10
vote/fine	8	8
vote/fines		10	-7
vote/fingers	11		-6
vote/fire		-11	19
vote/first	8
vote/fish	-18	-8	25
vote/five	23	-14				7
vote/fix		11
vote/flat	11		-8
vote/floor		9
vote/folder	14		-7
vote/footnote		-6
vote/footnotes	16	-7
vote/for	10	19	13
vote/fore	-6	12
vote/forgive	-15	19
vote/form	24	-7		-13
vote/formally	-15	-11		29
vote/forty			-11								10
vote/found	12	-17	11
vote/four	18	11	-26
vote/free		10	-7
vote/friday	29	-18	-8
vote/friend			10
vote/friends	-7			10
vote/fro	-17	29	-11
vote/from	-17	32		7					-7	-6	-7
vote/full			14	-8
vote/fun	14	-10
vote/funny	11	-9
vote/game	-23	-11	11	-9							33
vote/garage	14		-7
vote/garden	12	-9	7	-11
vote/gate		8
vote/gave	24	-16	-7
vote/get	9
vote/gets	-16	20		-9		10
vote/getting	9	-14	7
vote/gift	-8		18	-7
vote/give		-7	18	-9		16
vote/given	-7		7	6
vote/gives	8
vote/giving	-7	14		-6
vote/go	16	29	-37	-12
vote/goat	-7	12
vote/goats		9
vote/goes	9			-6
vote/going	12	-10	6
vote/golf	-6	12
vote/gone		-11	19
vote/gonna	-9		13
vote/good		12	9								-10
vote/goose			-12
vote/got	12	-10	7
vote/gotta		8
vote/grabbing	-13				15
vote/grandad	6		-6
vote/great	13
vote/greatest	-9		12
vote/green		25	-17
vote/greetings			6
vote/grounds	-15		18
vote/group	15		-9
vote/ha	27	-15	-15
vote/had	-12	12	8	7
vote/hadn	10	-7
vote/haiku	11	-6
vote/half	19	-7	-9
vote/hall	-8	15
vote/hand	-8	15
vote/hands				6
vote/hang	17	-10
vote/happy	-25	40	-14
vote/hard	10	-16	14	-6
vote/has	15		7
vote/hat	7	-6	6
vote/hate	13		-10
vote/hates	-17	13		7
vote/hats		14
vote/have	-7	23	9	-9
vote/haven		-12	-12	13	6
vote/havent	11	-7	-14
vote/having	-7	-7	21	6		-7
vote/he	24	-16
vote/head	-15		10							12
vote/hear	35	-12	-12
vote/heart	7		-10	9
vote/held		-9	14
vote/hell	-27	9	24
vote/help	-12	-6		6	8	13
vote/helping	-13	16
vote/helps	-9		12
vote/her	-15	16
vote/here	-12	18	8	10	-9	11		-7			-7		-10
vote/hereby	-32	26	9	-8
vote/hiding			6
vote/high	-14	10	8
vote/highest	10
vote/him		-7	10
vote/his	11	-6	7
vote/hold	16		-7
vote/holding		15	-9
vote/hole	-26	23	12
vote/holiday	14	-9
vote/home		24	-11
vote/honestly		-9	9	9
vote/hope	6	-8	8
vote/horse	-7	-9	16	7
vote/hour			-6			7
vote/hours			8
vote/house	-6
vote/how	10		-19	14
vote/husband	11
vote/i		9	14	11
vote/id		-10	14
vote/idea		12	7	-7
vote/if	32		-24	-8							8
vote/ignore			9
vote/ill		18	-18	-7			6		-9
vote/im	-10	33	-8								-6
vote/imagine	23		-11	-8
vote/immutable			9
vote/in	12	21	7	7	-7					-6
vote/inactive	-10									23
vote/included		-6		9
vote/instead	18
vote/insult	11
vote/interesting	12
vote/into			17	9					-7
vote/is	21	6		9
vote/isn	10										7
vote/it		26	16						-8
vote/its	-14	24	12	-9							-11
vote/itself	-7		16
vote/ja	-11	26	-12
vote/jam				9
vote/january	6
vote/join		12	-7
vote/joined	-7			9
vote/judge		-11	11
vote/judgement	-13	15
vote/judgment	10		-7
vote/june										11
vote/jury		-12	20
vote/just	23			-9		-6
vote/keen	-9		16
vote/keep	35	-22	-14							10
vote/keeps	10
vote/kept	9
vote/keyboard	15	-9
vote/kids	-10					11
vote/kill		-13	17
vote/kind		15	-7
vote/kindly		-15	20
vote/kitchen				7
vote/know	10		18	-12
vote/ladder		11
vote/lads		-8		8
vote/land	9	-7
vote/last	18		-10	-8
vote/late	-16	21	7
vote/later	-14		9		18
vote/laugh			-6
vote/law	-14	33	-9	-6
vote/laws				10
vote/lawyer	16			-8
vote/leading	12
vote/leaning	12
vote/learned	-13	8	10
vote/leave	18	-13	6	-7							6
vote/leaving	-9		6								8
vote/left	16		-14	7
vote/legal					7
vote/length	17	-10
vote/less	-15	17		9
vote/let		34	-25
vote/lets	-19	17	9
vote/letters	-24		30
vote/letting		7
vote/level			8
vote/levy		-12	19
vote/lgtm		14
vote/library	8		-9
vote/light	-29	20	15	-6
vote/lighthouse		11
vote/like	10	-6	12		-8
vote/likes	-6		12
vote/line	19	-11
vote/link	19		-11
vote/lions		-8	11
vote/list	21	-8	-16							12
vote/literally		-10	11	-10
vote/little	9		-13
vote/live	-7	-14	15	7
vote/lobby	-25	16	16
vote/log	-10	-16	13	19
vote/lol	9	-17		-7		14
vote/long	16	12	-11
vote/longer	10	-7											6
vote/look	12
vote/looking	-7		10
vote/looks	26	-7	-10
vote/lot	16	-6	-22	14	8
vote/love	-25	8	29
vote/lovely			9
vote/lower	16	-9
vote/lunch	12
vote/made	21	-9	-12	-6
vote/magnificent	-7
vote/mail	20	-10	-8
vote/majority		14	-8	-8
vote/make	12	14	-11		-11	-15
vote/makes	-15		15	8
vote/making		-6				11
vote/man			12
vote/many	16	-17	11	-7
vote/march	22		-14
vote/mark	-15	14	11							-7
vote/marks	6
vote/match		-9	12
vote/mate	-10	8	9	-7
vote/maths		-8		8
vote/may			11	6	-8
vote/me	-20	26	8	21
vote/mean	6		7	-11
vote/meanings	6
vote/means	14	-10	11	-10
vote/meant	37	-21	-17
vote/meanwhile	-17				15		9
vote/meet	13	-15
vote/meh	12	-7
vote/mentioned		9
vote/message	8
vote/messages	-7										11
vote/middle	-9			15
vote/midnight		-8	16
vote/might	22	-19		-8		10
vote/mind		-14				6	8
vote/mine	-21	23	13	-6
vote/minus	-22	-7	17	10
vote/minute	17	-18	-7	14
vote/minutes	20
vote/miss	-8	8
vote/missed	-12	9
vote/mistake	13
vote/moat		10	-7
vote/moment	9
vote/monday		10
vote/monopoly	-6		9
vote/month	12	-7		-6
vote/months	-6	11
vote/more	11		-7	7	-14
vote/morning	-11		23
vote/most		-9		17
vote/mostly		-7
vote/mother	17		-8
vote/motion		16		-8
vote/moving	21		-11
vote/mr	-19		16
vote/much	-11	-7	24
vote/mum	-9	13	-9	11
vote/must	16	-13	9
vote/my	-16	30	27	13	-6			-7	-7			-7
vote/myself	-21	8	-15	26
vote/n	-25	-26	37	-7
vote/nack		-13	22
vote/nah	10	-13	23	-7								-8
vote/nail		-10	16
vote/name		13
vote/nap		13
vote/nay	14	-8	21	-16
vote/nays	12	-14	10
vote/near				7
vote/nearly				7
vote/need	16				-13
vote/needed		19	-12
vote/needs			9	-6									9
vote/negative	-17	-13	34
vote/neigh	-10	-9	23	-11
vote/nein	-19		27
vote/neither		-18	-13	29
vote/nelly	-16		23
vote/neutral	14	-8	-14	12
vote/never	11
vote/new	15	12	-11						-8				-6
vote/newcomers	14		-16
vote/news	6
vote/next		-11
vote/nice	-31	14	20	-8		12
vote/nicely		17	-9
vote/night	8
vote/nine				8
vote/no		-21	41					-6				-8
vote/nobody	21		-16	11
vote/nod	-18	26	-8
vote/noes		-26	29
vote/nomic	12	-8
vote/non	-27	-28	41
vote/none		14
vote/nope		-20	26	-10
vote/nor		-7	9	11
vote/nose	6	8	-10
vote/not	-20	-10	39	17								-9
vote/note	-13			8
vote/notes	-12	29	-22
vote/nothing		-10	-8	27
vote/noticed		-8	9
vote/now	35	-14	-34	-12			-9	-10
vote/number	-6		10
vote/numbering	20	-13
vote/numbers	15		-8
vote/nyet	-16		22
vote/o	-19	-15	30
vote/object	17	-14
vote/objection	13			-7				-11
vote/objections	-19	15	9
vote/obviously	-8	8
vote/odds	10		-10
vote/of	27			7									-7
vote/off	12	22	-14	-7							-9
vote/office	-8			11
vote/official		-9	-10	23
vote/officially		-7		7
vote/oh	35		-30
vote/ok		10	7	-7				-7
vote/old	17			-6
vote/on	10	9	12	17	-6			-7		-6			-6
vote/once	15	-16	6
vote/one		22	19		-9	-6		-7	-10				-6
vote/ones	16	-7
vote/only			-6	20
vote/open	36	-17	-12
vote/opened	25		-14
vote/opinion	11	-6
vote/opinions	-12			18
vote/oppose	-15		22
vote/opposed	11	-20	16	-8
vote/opposite		20	-13
vote/opposition		-23	27	-8
vote/or	30	-27		12
vote/order	17
vote/other	14	-9		9
vote/oui	-10	30	-19	-12
vote/our			16	-7
vote/ours	8		-9	7
vote/out	26	-16	-12	27				-6
vote/outside			6
vote/over	19	-11	6	-11	-6			-6
vote/overdue	-13	22
vote/owe	17	-24				8
vote/own	20		-18	13
vote/owning			8
vote/oxford	7
vote/page	21		-15
vote/paper	8	-11
vote/paragraph	7
vote/parking	7
vote/part			-7	11
vote/pass	-13	18	11	7
vote/passed	6
vote/passes	16	-7	-7
vote/passing		-11		10
vote/past	8
vote/patch	7	10	-10
vote/pay		6
vote/paying						8
vote/pen		6
vote/penalties	-6		14
vote/pension		11
vote/people	24			-16
vote/per	9
vote/percent	16		-7
vote/perfect	-9	17	-7
vote/person	11	-8
vote/phone	12
vote/photo	8	8	-14
vote/pick		-8	13
vote/pictures	7
vote/pile	-10		9
vote/pirate		13
vote/place											10
vote/placet	-19	24	-7	-8
vote/plague	-7			9
vote/planning	8	-7
vote/play	8	-16	7	-9							14
vote/player	-10		16
vote/players	13
vote/playing	9
vote/please	11		7	14	-7	-6	-8	-10	-11		-8
vote/pls	12	12	-14	17	-18					-11
vote/plus		8	-13	10
vote/point	25	-7	-13
vote/points			8
vote/poll			9
vote/popcorn	15	-9	-8
vote/position	14	-7	-7
vote/possibly	-10	12
vote/post	15	-7	-7
vote/power			9
vote/ppl		-8	7
vote/present		-19	-7	27
vote/press	13			-10
vote/pressure	9	-15	9
vote/pretty				8
vote/previous			8
vote/price					10
vote/printed	7
vote/printout			6
vote/pro	-21	46	-28	-8						-6
vote/probably	12
vote/problem	6
vote/promised		13				-6
vote/prop	7	12	-13
vote/properly	8
vote/proposal		-8	19	8					-18
vote/propose	14	-9	-9										8
vote/proposed		-8							-7		10
vote/proposition	-30	28
vote/pros	17
vote/pub	12	-7
vote/purely	-14	14	-11	15
vote/put		13		16	-7					-14
vote/question	28	-21	-11
vote/quick	-7	11
vote/quit	-10										13
vote/quitting											12
vote/quiz	-9		11
vote/quo			22	-10
vote/quorum	-7			30						-11
vote/quoting		11	-13
vote/r	13		-8
vote/race				14
vote/rain	-20	10	18
vote/raise		13
vote/rates	12
vote/rather		17	-12
vote/reached	8
vote/read	9	-9	-23	10	9	-8				13
vote/reading	9		-9			7
vote/reads	10
vote/real	9	-11
vote/really	-15	8	8
vote/reason	10		-8
vote/reasonable	10	-11	8
vote/record	-16		15	11
vote/recuse	-6	-9	-10	25
vote/red	-20	-32	47	-10
vote/refuse	-14	12	9
vote/regards		14	-15	10
vote/register	-10	11
vote/registered	21	-9	-7
vote/regrets			9
vote/regretted	7
vote/reject	-9	-14	28
vote/rejected		-7	14										-8
vote/remember	9	-9		-9	8
vote/remind	17	-12
vote/reminder	10		-7
vote/repeal		8
vote/reply	27	-6	-18
vote/replying	8
vote/request			10
vote/reserve	21	-18
vote/resign	-11	7									8
vote/respect	-14		17
vote/respectfully	-16		9	9
vote/rest		6	-13	12							6
vote/retroactive	-8		14
vote/return	-9	-10		19
vote/rider			9
vote/right	24		-11	-8
vote/rights	-13			13
vote/roll	14	-10	-6				10
vote/rolling	-8	14		7
vote/room		13	-9	-8
vote/rotten	-14	8	8
vote/round			-18	20
vote/rounding		12
vote/rubber	-7	16
vote/rule	16		8	-8					-8			-8
vote/rulebook	-20	25	-11										6
vote/rules	14	-7
vote/ruleset	11
vote/run		18	-8
vote/s	17					-12
vote/said	23		-15
vote/sake	-11		6	12
vote/salary	-10			16
vote/salt		-6
vote/same	16		-15
vote/sat	10	-10
vote/saw	9
vote/say	19
vote/saying	27	-6	-22
vote/says		11	15	-15								-7
vote/scheme			11
vote/school		12	-11	11
vote/scoring			8
vote/seal		9	-6
vote/second	7	15	-10
vote/secret		12
vote/section	11
vote/see	13	9		-13
vote/seem	10
vote/seems	23	-20	9
vote/seen	10	-9	-8			10
vote/sell	13	-10
vote/semicolon		8
vote/send	-7		13
vote/sending	-12					13
vote/sent		8		-10
vote/sentence	10
vote/separately													8
vote/seven	7
vote/shall	-11	8	12	12
vote/shame				-9
vote/she	10
vote/shed	-10	12
vote/sheep	-17		19
vote/shift			15
vote/ship	-16	28	-19							7
vote/shop					9
vote/short		15	-6
vote/shot	-13	14
vote/should	42	-24	-6
vote/shouldn		9		-10
vote/shouting	8	7	-11
vote/show		7	7	-10
vote/shrug	-11	-10	-9	24
vote/shut	-10	17
vote/sick	-12	-7		15							7
vote/side		9	-7	12
vote/sides		-9	-10	17
vote/siding	-13		18
vote/sigh		6
vote/sign	-12	8	10
vote/signal	12
vote/signature	-8	10
vote/signed	-15	21
vote/silence	27	-9	-9	-11
vote/silly		11	-13
vote/simply	7	-7
vote/since	-19	16	8
vote/single	9	9	-19
vote/sink			-7
vote/sir			7
vote/sit	-10		-9	25
vote/sitting	9	-12	-13	18
vote/six	22	-9	-12				7
vote/sleep		11
vote/slow	12			-11
vote/small			9	-6
vote/so		22		18					-6		-6	-7
vote/sold	-13	30	-18
vote/some		-8	13	-8
vote/somebody	-9	28		-7
vote/someone	15	-10	-10	11							-8
vote/something	-9	24	-10
vote/somewhere		6	-7
vote/sooner	-23		23
vote/sorry			17
vote/sounds	21		-14
vote/spam	11
vote/spare	-12	13
vote/speaker			11	-8
vote/speaking			13
vote/speech	-9	8
vote/spelling		9	-6
vote/spent	-13		11
vote/spreadsheet	15	-7
vote/sry		17
vote/stairs	-10	7
vote/stamp	-8	16
vote/stand	-16	23
vote/start	13	-9
vote/started		6
vote/station	20		-14
vote/status			22	-10
vote/stayed	9
vote/staying		-13	-10	22
vote/stick	-10	6	9
vote/still	-9		14	-8		11
vote/stomach	19	-8	-6
vote/stop		13		-10
vote/stopped	-11	7	6
vote/strictly	9
vote/stuffed	9
vote/subject				7
vote/substitute	8
vote/such			-7								10
vote/summary			-8			18
vote/summer			6
vote/sums		-8
vote/sunset		11
vote/support		23	-7	-7
vote/supported		7
vote/supporter		13	-8
vote/supporters	-6	9
vote/supports	13	-10
vote/suppose	16		-10
vote/sure	16		-13
vote/surprised	15
vote/swing			13	-9
vote/switch			7
vote/switzerland	7	-15	-16	24
vote/system			-8
vote/ta		-9	17
vote/table		7
vote/take				21							-10
vote/taking	-6			15
vote/talk	-7		16
vote/tally	-10		8	7
vote/tax	-7		24	-9
vote/taxes	7	10	-11
vote/tea	9	-9	9
vote/team	-9	-12	21
vote/teeth		13	-10
vote/tell	25	-15	-6
vote/tempting	11	-6
vote/ten	12	-6
vote/term	-9	11
vote/terrible	8			-9
vote/test		6
vote/text	12
vote/than	-17	28	-15	12
vote/thank	-18		32	-8
vote/thanks	14
vote/that	7	-10	13	6		12
vote/thats	-16	23	6
vote/the	14	18	16
vote/their	25		-11
vote/them	9	10	-10
vote/then	6	11
vote/there	21	-14
vote/these	9	-11	-7	-18						20
vote/they	12
vote/thing			16
vote/things	6	-12	-10	8							9
vote/think	14	-23	-11			8	6
vote/third	-12		-10	20
vote/thirds	17	-10
vote/this		12	16	14				-7	-9
vote/tho	18	-9	-7
vote/those	16		-14
vote/though	-30	14	28
vote/thought		14	-9
vote/thousand	-11	10
vote/thread	37	-27	-13
vote/three		21		-6	-9
vote/through		18
vote/throw	-8	-6					16
vote/thumb	-39	22	7	10
vote/thumbs			21
vote/thursday	-13	17	-7
vote/tick			-17	12
vote/tie		10
vote/till	11		-11
vote/time			-10	10				-6		11	-6
vote/times	-9	9
vote/timetable		-9		16
vote/title	11	-8	-13			11
vote/tldr	15	-10	-7										9
vote/to	25		15
vote/toast	-10	-6	9	9
vote/today	9	6	-19		7
vote/toddler	9	-6
vote/told	20		-18
vote/tomorrow		8
vote/tonight	15	-11	-9	7
vote/too	-10	10		12
vote/top	13		-8
vote/torn	16		-9
vote/toss	12	-10					7
vote/touch	6
vote/toward	10
vote/towards	12
vote/track		7
vote/train		19	-14
vote/treasurer	-7	16	-10
vote/treasury	9
vote/tried			6
vote/trifle	8
vote/trimming	6
vote/true	13	11	-12
vote/try		-9	17	-8
vote/trying		9
vote/tuesday			-6	8
vote/turn	20		-13
vote/turned	13		-9
vote/turnip	-6		13
vote/turnout	18			-9
vote/turns			9
vote/twice			14
vote/twins		16
vote/two	6				12
vote/typed	12	-10
vote/typing	-14	7	11
vote/typo		-6				12
vote/typos	-10	18
vote/u	28	-14				7
vote/ugly		12	-7
vote/unconnected	-12					18
vote/undecided	-14	14				8
vote/under		15	7			-7
vote/understand				10
vote/unlike	-10		7
vote/unrelated					9
vote/until	37	-18	-11	-8
vote/up	16	16	-14	-17				-6			-6
vote/ur	8
vote/urn		-8	16
vote/us	7	7
vote/use	-10	6	16	-7
vote/used	19			-12
vote/usual	11
vote/usually	11		-14
vote/verb	-9		11
vote/version	14		-9
vote/very	9	7		-6
vote/veto	-20		26
vote/view			-6			8
vote/voice		-7		11
vote/vote		20		22				-14				-6
vote/voted	23		-15
vote/voter			10
vote/voters	10
vote/votes	21
vote/voting	-9	21	12	10				-12
vote/w		17		-7					-7				-7
vote/wages	9				-7
vote/wait			-12	9
vote/waiting	9	-10
vote/wake	11
vote/walked	14	-7
vote/wallet	7
vote/wanna	-13										15
vote/want											17
vote/wanted	-10		18
vote/wanting	-9	-7	19
vote/wants	-7	10
vote/was	39		-23
vote/wash		-8		13
vote/washing	-13	11
vote/wasn	15		-10	-7
vote/watch		13	-8
vote/way		-12	16	13
vote/we	19	7	9	-11			-7
vote/weather	20	-9	-11
vote/wedding	-20		14							6
vote/wednesday	12		-7
vote/week		7	-9
vote/weekend	10
vote/weeks	8
vote/welcome		8
vote/well	-7	14	7
vote/went	20	-11		-8
vote/were	16	-6
vote/wet			16	-15
vote/what		7	-13								12
vote/whatever	18	-7	-8			7
vote/whats	29	-22	-7
vote/when				10
vote/where		7	10	-7
vote/which		18		8				-7
vote/while	-24	15			20
vote/white	-10		-19	23
vote/who	31			-11					-6
vote/whoever	15		-10
vote/whole	8		11
vote/whom	8
vote/why	6	19	-8	-11			-7
vote/wife	7
vote/will	11		9	-14	9	-7
vote/window	10	-6
vote/winning		9	-8
vote/with		19	15		-6				-10
vote/withdraw	16		-7
vote/within	16
vote/without	-12	12		14
vote/woke	9
vote/won	-13		16
vote/word			-6	9
vote/wording	-13	8	12
vote/words	10	-13											10
vote/work	11	-6	10
vote/worked	6
vote/works		-9	11
vote/worries	8
vote/worry	10		-8
vote/worse		7
vote/worth	7
vote/would	24	-10				-8
vote/write			16	-6
vote/writing						8
vote/written			7
vote/wrong	18	-13	-8
vote/wrote			-7
vote/y		21	-18
vote/yea	-9	30	-12	-9
vote/yeah		13		-9
vote/year	14	-9	-10			9
vote/years	-7	18	-10
vote/yeh	-16	21	-7
vote/yep		25	-16	-6
vote/yes		45	-20									-6
vote/yess	-6	22	-9
vote/yet	17		-27		6	7
vote/you		7	12	9
vote/young		-9	15
vote/your			26					-7
vote/yours						8
vote/yourself	11		-9	7
vote/zero			-10	13
vote/👍	-19	34	-23	-8
vote/👎	-7	-9	15
vote/💀	-8		13
voted	24	-7	-17									7
voted _ <ballot>	13
voted _ and	-6	8
voted _ it	14		-7
voted _ so		10
voted _ the	8	7	-6
voted _ this	18		-10
voted _ |								8
voted against		16	-18
voted against the	-9	13
voted and						6
voted down			10
voted for	23	-14
voted for <ballot>	12
voted for this	6
voted from	8
voted from the	8
voted on								15
voted yes	14
voted yes and	-11	8
voted |	9
voted/	50	8	10					-7	-7
voted/!	-8		9								10
voted/"			16
voted/'d	31		-14			-10
voted/'ll	20	-14	-15		7
voted/'m	-9	29		-9
voted/'re	19		-6
voted/'s	37	9	-17	-12		-7
voted/'t	24	-11			-11	7
voted/'ve	22	-14		9
voted/*10	-12			7	6
voted/*4	36	-9	-7			-6
voted/*5	52			-23	-9	-10	-11	-19	-9	-11	-8	-10	-8	-7
voted/*6	46						-8	-10	-13	-7	-8	-8	-8
voted/*7	30	14	8		-7			-6	-6	-7	-7
voted/*8	18		7						-6
voted/*9	-16	19	25
voted/.	27		12
voted/0	14	-18	-8		12	13							-7
voted/:	-16	10	31	-10								-7	-6
voted/;	-15		6	10
voted/<ballot>	-21	19
voted/<player>	36			-10	-15	12		-6
voted/<resource>	-9	-21	-15	-7	23	29							-8
voted/?	16		10
voted/a	27	15							-7		-7
voted/about	18	-7
voted/above			9
voted/abstain	-9	29	-11	-7
voted/abstained	15		9	-19
voted/abstaining	26	-12		-9
voted/abstention	-14	27	-7
voted/actually	-11	11
voted/after		13	10	-11			9
voted/again		-11	9								8
voted/against			25
voted/agreed	7	-7				9
voted/all	13	11	-12
voted/allowed	8
voted/almost	24	-22
voted/already	25	-11	-18
voted/always											10
voted/am	-15					7					9
voted/amend	-14	21	-6
voted/an		-10		19
voted/and	7	11						-8	-9			-6
voted/anyone	13		-6
voted/anything	11
voted/are	16	-9	-8	-7		7
voted/argument											7
voted/arrived	7
voted/as	12		-16	-14		16
voted/asked	12		-7
voted/asking	7
voted/at	28	-13		6
voted/author		16							-7
voted/aye		-8	26	8		-7			-7		-7
voted/ayes	-10	17
voted/back	29	-15							-8
voted/backed	8
voted/backing		11
voted/bad	21		-10	-12
voted/ballot	15	19	-31					-11			11
voted/ballots	8
voted/be	30	-12	-7			-19					14
voted/because		-8	15	-7
voted/been	13	14	-9
voted/before	11	-12								18
voted/being	12		-7
voted/best	7
voted/bet	10		-13			12			-7
voted/better	-13			22
voted/bit		10	-11							11
voted/blank	-7	-15	-11	31
voted/blessing	-12		16
voted/bot	25		-12	-7			-9		-6
voted/both		-8	-8	19
voted/bought	12
voted/break										8
voted/bribe	-15		20
voted/bribed	10
voted/but	24	-10	9	-12
voted/buy	13				-6
voted/by		-9	9		14
voted/cake						9
voted/call	24		-9					-9
voted/can	19	-16	-6	12
voted/cancel	-10		12
voted/cancelled	29	-6	-6	-17
voted/case	15
voted/cast	11										7
voted/cat			6
voted/change	-13	-11	17	20
voted/changed	7		8	-11
voted/changing	-9	13	-9
voted/chart	7
voted/check	-16	6					13
voted/cheese	7
voted/civic					14
voted/clause	-8		17
voted/cleared		9
voted/climbing	-16	15	8	-9
voted/closer	7
voted/column		14
voted/come	20	-10
voted/confused		11	-10	6
voted/consolation	-12					12
voted/convinced	-17	16		9
voted/correct		15	-8
voted/correction	-29	7	27
voted/couldn	18		-6
voted/count		-9	9		7
voted/cross	-11		11
voted/day	9
voted/deal						12
voted/defecting	-17		19
voted/did	32	-7	-17	-7
voted/didn			11	-8
voted/die	11
voted/do	21	-10
voted/does	13
voted/doesn	12
voted/don	13		-14	8
voted/done	10		-11	-15	10
voted/dont	-12			11
voted/down	-20	22	15	-11
voted/downgrade	-10			15
voted/duty					14
voted/earlier	-6	21	9										-7
voted/early	-12		10			6
voted/else			6
voted/email	-12	18
voted/end	13
voted/enough	16		-12
voted/even	7
voted/ever			-9								16
voted/everybody			8
voted/everyone		7
voted/explained	-9	19	-9
voted/exploit	6
voted/eyes	-15	-13	22	9
voted/face	14		-8
voted/fails	8
voted/fair	10
voted/far			9
voted/fat	-23	18	13
voted/favor		-11	13
voted/favour	-14	32	-10	-9
voted/fee	9		-7
voted/feel				-7
voted/feelings	15
voted/fence	-22	27	13	-11
voted/final	-7										16
voted/fine	11		6			-6
voted/first	18	-7
voted/five		-9	-6			13
voted/fix		-12	19
voted/flip	-7	15	7
voted/flipped	14		-10
voted/for	12	18						-8
voted/found			8
voted/four		-10	11			7
voted/from	15	-30		21
voted/game	-10	-6									22
voted/get	7	-7	-10		14			-7
voted/give	8
voted/given	-22	17	13
voted/glad	20		-8	-9
voted/glasses	-15	11	7
voted/go	23	-9		-8	-16
voted/going	12		-7	7	-7
voted/gone	12	-8	10
voted/good	10
voted/got	7
voted/great	13
voted/had	28	-14											-7
voted/hand	-8					13
voted/hard	15
voted/has	6	7
voted/have	12
voted/having		18	6	-8
voted/he	20				-12
voted/help	12
voted/here			-11	6		6
voted/hold	20		-7										-7
voted/holiday	-7									14
voted/home	17		-7
voted/hope	17		-10
voted/horse	8
voted/how			8
voted/hurt	9
voted/i	9	13
voted/if	47	-12	-14	-10
voted/ill	9
voted/im		13	6
voted/in	12		13								-6
voted/inbox	10
voted/instead	-22		10	22
voted/interest				8
voted/into	-11	15		8					-8
voted/is	28					-10		-8			-8
voted/isn	-14		11			7
voted/it	14	18	17	-11					-8	-6
voted/its	16
voted/join	-16	26	-9
voted/joining	-15	14	8
voted/just	-8	-8	10	16
voted/keep	12	-7	-8	6
voted/kindly	-7	25	-18
voted/know	8	-6				6
voted/known	12
voted/landed			10
voted/last	-51	15	21	-8	-9					30	11
voted/late	19
voted/law					7
voted/learned			-8	10
voted/leave	7	-8	-10							-6	9
voted/leaving	12	-10	9
voted/left	9
voted/let	17		-7	-13							14
voted/like	21	-12			9
voted/line					8
voted/listed	11
voted/little	13
voted/lol	11
voted/longer	-8		8	10
voted/look	18	-6
voted/looks	7	-9			16
voted/losing		-7			13
voted/lost	13
voted/love		9	-7
voted/lovely			7
voted/lunch	-10	17
voted/made	-7		16
voted/mail		11	-10
voted/majority	7
voted/make	-25	21	10	12					-6	-8
voted/many	9				-6
voted/may			-7		8
voted/me	-9		17		11	-6		-8
voted/meant	-24	28
voted/meh	-8		-9	19
voted/might	10
voted/mind	-9		12
voted/mine		11		13		-6
voted/misread	-13	20
voted/monday	-10			14
voted/more	22	-11	9	-7					-7				-6
voted/move			11	10
voted/much	20		-7	6	-12
voted/mum	9
voted/must		13
voted/muting	12
voted/my		20	12	10		-7		-9	-8
voted/myself			16	-9
voted/name	9	-11									8
voted/nay	-28	11	23	11
voted/nays			20
voted/need	7	-7
voted/needs	15	-8
voted/neutral	-22	-14	7	35
voted/neutrality	9
voted/never	13		22	-11		-11
voted/new		9			7
voted/next	14
voted/nice	19		-7
voted/no			37	8	-9	-8			-8	-8	-8	-6	-7
voted/nobody	27	-9	-11
voted/noes			11						-7
voted/none				7
voted/not	25	-12		-8		6
voted/nothing	18		-8
voted/now	-47	23	32	9	8		-6	-12	-9		-8
voted/odd	14
voted/of	-13	9	-8	17
voted/off	-17		32	-10				-6
voted/oh		6	-12		20
voted/ok	10	22	-7	-7		-6
voted/on	11	28		-13	-11	-9		-8	-8	14	-6
voted/one	8	8	-7			-9
voted/only	14
voted/oops	-20	8	19
voted/oppose	-12		13
voted/opposite	-15		18
voted/or	11
voted/other	-18	23
voted/our	14	-8
voted/out	-12		22	8	-16					-6
voted/outcome	14			-7
voted/over	7	23	-14			-9
voted/paid	9	-6	7
voted/paragraph	-16		18
voted/part				7
voted/pass	6
voted/passes	15		-7
voted/peace				6
voted/people	-15		11	8
voted/personal	10		-7
voted/phone	-8		12
voted/place	-9	6		9
voted/player	9
voted/please	-15	16	13	8				-10	-6
voted/pls	-11		18
voted/point	17
voted/points	9	-8	7
voted/present	-8		-13	27
voted/previous			6
voted/promised	15	-11			-8
voted/pub	9
voted/put	-6	-10	19	-11						9
voted/quorum						10
voted/rate			7
voted/rather	8
voted/read	-31	20	20
voted/reading	-19		12				13
voted/ready	10
voted/real	11
voted/reason	9
voted/reasons	18
voted/reconsider	7
voted/record	7
voted/reflection	6
voted/refreshing	10
voted/regret	16	-12
voted/reject			8
voted/reply							13
voted/reread	-18	17	6
voted/resign	-12										19
voted/rest	13	-7
voted/result	8					10					-7
voted/retract	-7			9
voted/retreat			-7	16
voted/reverse		-7	11
voted/right		9			9
voted/roll	13
voted/room	11	-9
voted/round		15	-7
voted/rule		17
voted/s		27	-10
voted/said		-10	13
voted/same	6										10
voted/saw			10
voted/say	-8	6	6
voted/scrap		15	-6
voted/scratch	-14	12		7
voted/scroll	8
voted/scrub	-9			8
voted/second	-11		17
voted/see	16	-14	6
voted/seen	6
voted/sending						9
voted/set		-9	-7							20
voted/shall	16		-8								8
voted/she	14
voted/shift				7
voted/should		15
voted/shows	7
voted/side		17		-8
voted/sides	8
voted/since			-6		11
voted/sister			9
voted/six	9
voted/slept			9
voted/small	11
voted/so			9	10
voted/sober	-8	-8	17
voted/somebody	21	-11
voted/someone	19		-12
voted/something	16	-7
voted/sorry	-10	11	7
voted/speech	14
voted/stands	6
voted/start	8
voted/starting	16		-9
voted/stays	10
voted/still	12		-8
voted/stragglers	8
voted/strike	-11	11	-6	-6							12
voted/substitute	-10		17
voted/such	8
voted/support	-7	8	18	-12	-6
voted/supporters	-13	18
voted/sure	-12			20
voted/swap	-18	7		20
voted/switch			16							-9
voted/switched	12
voted/switching	-15		14
voted/take		-17	18			13
voted/talked		17	-6
voted/talking	-7			10
voted/tally	11	11	-12
voted/team		10
voted/tell	10
voted/tempted	12		-9
voted/ten	8												-7
voted/text	19
voted/than	25		-6										-8
voted/thank	17	-6	-8
voted/thanks					8
voted/that	-8	21	-11			-9				18	13	-6
voted/thats	-9									13	8
voted/the	22	11	13
voted/them	15					-10
voted/then			7
voted/there		12
voted/they			9
voted/thing	-23	18	15
voted/think			15
voted/thinking			11
voted/this	8		14	-6					-11
voted/though	25		-13
voted/thought	-12		11
voted/thread	8		6
voted/three	27	-24			6
voted/through	8
voted/thumb	-12	10	8
voted/thumbs		-10	12
voted/time	20		9	-7
voted/to		20		19				-7		-6
voted/told	12
voted/too	-17	-10	17	19
voted/trouble	7		8
voted/try			-6			10
voted/tuesday	10	-7
voted/turn	-27	21	21	-10
voted/turned	-9			7
voted/turnout	9
voted/turns		8	-8	13
voted/two		-10	7		-6	15			-7
voted/u	9					8	-6
voted/undecided	7
voted/under	11
voted/understand			-7	6
voted/until	-10	14
voted/up	-18	14	18		12	-7
voted/update		11
voted/us	14	-13	6
voted/very		6
voted/vote	23	-15						-13
voted/voted	16	-7	-9			9
voted/votes	-11	-7	19
voted/voting		-14	22					-13
voted/wait	-12	8	7
voted/want	-13		-11	25
voted/wants	23				-12				-7
voted/was		25	7	-14	-7	-7				9		-7
voted/wasn	7
voted/watch	10
voted/way		8	-6		7
voted/we	39	-16	-14	-10
voted/welcome	7
voted/well	14				7
voted/went	13
voted/were	7
voted/what		-8		13
voted/where	11		-11	10
voted/whether	8
voted/which	11	-11
voted/while	-14		10							8
voted/who	12
voted/why	13		-6
voted/will	13
voted/win		22	-9
voted/wins	-8										11
voted/with			9	-8						6
voted/withdraw		-8	15
voted/wobbling	9
voted/won	24		-6		-12
voted/word	13
voted/work		9	-8
voted/worn	-6
voted/would	8	-17	26			-10							-6
voted/write	8		7
voted/wrong	-12	16	9
voted/wrote	-15		18
voted/yea	-18	30	-14
voted/year	8
voted/yep	8
voted/yes	-20	9	32	10						-8
voted/yeses		13	-8
voted/yesterday			-8
voted/you	27	-7	-8	7	-8	6
voted/your		9	-19			20
voteing		10						9
voter	-6		10
voter .	8		-10										6
voter . |													6
voter _ |													6
voter |	8		-10										6
voters	20	-12	-18					20	-9
voters .								12
voters . |								12
voters _ |	-8							21
voters |	-7							16
votes	-13	-10	7	-9				28	-11	6	-7		17
votes .	-18							22		8
votes . |	-15							22
votes _ and													7
votes _ the	-17	17								9
votes _ this	12
votes _ |	-29		14					34	-8
votes are	18	-14
votes for	7									8
votes in	-19	16						15
votes no |	-6		9
votes yes	19	-15
votes |	-18							22		8
voting	-12		16					27	-11	-7
voting .		-11	-12	20				6
voting . |		-11	-12	20				6
voting _ 0	14
voting _ <ballot>	-10		17
voting _ a	12
voting _ down	-11	-20	32	-6
voting _ it	-12	21
voting _ my	-8		-8					26
voting _ now	-9							11
voting _ on	6		-7					9
voting _ the				8
voting _ this			11
voting _ though	-21		23
voting _ undefined	8		-6	7
voting _ |	-17			8				22
voting against	15
voting against |	16		-13
voting commence								10
voting for	-7	37	-19	-6				-10
voting for it	-12	21
voting for |	-6	13
voting is	7	-7
voting it	-15		19
voting it down	-10	-11	23
voting nay			9
voting nay |	-9		12
voting no	-16	-6	29	-6
voting no |	-9		17
voting on	11	-8	-13					11	-11				11
voting on 0	14
voting on my	-8		-8					26
voting on this	10
voting period								6
voting starts								15					-8
voting starts now	-9							11
voting this	-8	-13	23
voting this down		-12	19
voting to	-16	-7	27
voting yes		11	-10
voting yes |			-7
voting yet	10
voting |		-12	-17	24				7
votings										12
w		14		-9				-8
w _ |			7			11
w the	11
wages						10
wages _ |	-7					13
wait	10		-8		7	8	-19					-7
wait .	21	-7
wait . |	21	-7
wait _ i	-18	10	-6		12					9
wait _ see	8
wait _ |	12	-7				11
wait for	21						-20
wait for the					6
wait until	-18				11	7		7
wait |	22	-7
waiting		-11	9		10
waiting _ the	-11				9
waiting _ |										7
waiting for	-14		10		8
waiting for the	-11				9
waiting room			8
waiting to	12
wake										10
wake me										10
wakes					7
wakes _ |					7
walk	18
walked	11	-7
walks											7	7
wall	8
wallet					16
wallet says	7
wanna	12
want				10	8	-8					12
want _ hear	-7				16	-7
want _ know	8
want _ play			10								-7
want _ |	11	-15	8
want a											10
want it		8	8
want no	-15			7							13
want the	-10			13
want to	21				11	-6			-14		-8
want to hear	-7				16	-7
want to know	8
want to play			10								-7
want |	-8										11
wanted			11
wanted _ say		7
wanted to			9
wanted to say		7
wanting	-9	-7	19
wants	18							-7				-12
wants _ nap	9
wants _ |	9
wants a	18	-6							-7
wants a nap	9
wants the	9				16							-22
wants to		13
war	16
war .	8
war _ |	10
war |	8
warm	7									9	-7
warm and	8
warm |										8
was	27		-6	-8	-7							9	-6
was _ "	-9											14
was _ 0	15		-12
was _ <player>	-8					12
was _ a	22	-9	-8
was _ all	8
was _ but	-14	13	12
was _ by	-9		13
was _ cat			7
was _ for	12	7
was _ going									14
was _ i												7
was _ in	9
was _ it		-9	7
was _ last	-23							7		24	6
was _ my	9			8								-7
was _ of		-7
was _ the												10
was _ to	-21	10			-10				13		-7
was _ |	26					-21						16
was a	10	-6								-8	15	-7
was about	8		-8						11
was against	9	-9
was against it		-9	7
was for	11	-10	8
was fun	-8										15
was fun |											9
was going	-14			8
was going to	-16			8			6	6
was illegal												6
was illegal |												6
was in		9
was inactive	10
was late	-8											13
was late |	-9											11
was legal												10
was legal |												10
was lovely			12
was lovely but			12
was me	8
was meant									8
was meant for	11
was my	-9		-11							22	8
was my last	-16									25
was never	-18			8					14
was not	13
was only	7											-7
was that	23	-18
was the												-8
was the cat			7
wash		-8		12								9
wash _ hands				15
wash my				15
wash my hands				15
washed	16			-9
washed _ hands	17			-9
washing	-13	11				9
washing _ |						9
wasn	27		-12	-8								-7
wasn 't	27		-12	-8								-7
wasnt	17
watch	11	8	-10		-8						7
watch .		10			-9
watch . |	13				-9
watch _ |					-9						10
watch |		9			-9
watching	20	-7					8					-8
water _ |	6
wave	-14	11				8
way		-7	9	9	6							-8
way .	9		-8	11
way . |	13		-20	13
way <player>							10
way _ go	11
way _ goes	9
way _ i											7
way _ the	12		-7
way _ |		9		11	9
way for						11
way i	14
way i go	11
way round	-8	10
way to	12	-9
way |	9		-8	11
ways	26		-10
we	33			-10
we 'll	-8				12		12
we 'll see							9
we 're in	9
we 're off										6
we 're playing		8
we 're square						7
we 've	-17	13							11
we 've all	7
we 've got	-15	8	9
we 've had	-16			7	8		8
we 've reached	7
we _ 't	7
we _ a		11
we _ agreed	-12	12
we _ all	10	-8	7
we _ at	-11	9						10		6
we _ be			6
we _ both			12
we _ enough	-14		18
we _ for					7
we _ get	-13	15
we _ got	-15	8	9
we _ had	-16			7	8		8
we _ i								7
we _ in	6
we _ it								-9
we _ know	9			-7							7
we _ need		-9	10
we _ off										6
we _ on											10
we _ one	8
we _ playing		8
we _ quorum													12
we _ reached	7
we _ say	19	-24			8
we _ see							9
we _ square						7
we _ the	31	-18	-12								-7		8
we _ this	10	-8
we _ to	7							10
we _ |	12	12		-13								-7
we all	7		-7	-7
we are		14		-6
we can	-16	24
we do	8
we get	20
we got	11
we had	6											12
we have			22
we have a	10
we have enough	-14		18
we just	12	-10
we keep	-7												11
we lost	10
we need		14			-10
we need a	-23	18
we roll	12						-11
we tried	-11		14
we vote	21	-11	-11	-12				12
we wait					7
we were						7
wear	7												8
wearing	10
weather	14	-9	-12					7
weather _ |	-7			6
weather |	24		-20
wedding	-25		14							14
wednesday	11
wednesday .	15		-7
wednesday |	15		-7
week	10		-7								-7		8
week 's	-9						13
week .			-11		6
week . |	8	-13	-11		6
week _ <player>				10
week _ a	8												10
week _ i	-16		7
week _ the	8	6								-8
week _ undefined	15								-11	9
week _ |	11	-13	-12
week and				7
week and i				7
week but		7	11							-7
week has	-7											9
week is	10
week of	-8
week |	15		-13						-7
weekend	33	-10				6
weekend .	17	-7
weekend . |	21	-7
weekend _ |	25	-9
weekend |	20	-7
weekends	-12											11	10
weekends |													11
weekly		7											11
weeks										35
weeks .										20
weeks . |										20
weeks _ me										8
weeks _ |										19
weeks |										20
weep	-20	19
weep _ |	-20	19
weigh	20	-7	-13
weighed	-8		13
weight		18
weight _ <ballot>	8
weight behind	8
weight behind <ballot>	8
welcome	24		-6
welcome .	10
welcome . |	10
welcome _ <player>	8
welcome _ the	9
welcome _ |	13
welcome aboard	9
welcome aboard <player>	6
welcome to									7
welcome to the	9
welcome |	13
well	7									-7			-6
well .	-16	14										10
well . |	-10	8										11
well _ 's											8
well _ <player>	7					-7	12
well _ undefined			11
well _ you	16	-7
well _ |		10										9
well and		12									-6
well played	10					-6
well soon	11
well that	9
well that 's	9
well |	-15	11	9									9
went	36	-12		-8	-10	-6				-6	-7
went _ the	9		9
went against	7
went to	25		-7
went to the	12
were	27	-7	-6
were _ |	10
were all	6
were the	7
were you	7
wet			16	-15
wet _ |			15	-15
what	14		-6
what 's							-7					11
what 's the	10
what _ 'm	-12	17
what _ 're	-14			15
what _ 's	8
what _ 've	-18	8						9			6	8
what _ a	7
what _ did			8
what _ does	-8		8
what _ have	-9	10			10
what _ if	8
what _ it					6
what _ meant	8
what _ said												12
what _ says	-9						9
what _ the	19
what _ to	13							-6
what _ u	16
what _ was	7
what _ we		8
what _ |	26	-13	-19				7
what a	10										-7
what do	15
what does	15			-9
what does a	7
what happens	13
what happens if	8
what i		9		8					-11		9
what i 'm	-12	17
what i meant	8
what i said	12
what it												12
what it 's	8
what the	-10	-6	8	7
what they	-11							8				8
what we	-25	27									6
what would	16
what would it	8
what you	-17			14								9
whatever	8	-8	-8		10
whatever _ is		8	-6
whatever happens								6
whatever i	13
whatever it		8	-6
whatever it is		8	-6
whatever that	-6				15
whats	49	-22	-8					-17			-9
whats my	15	-7
whats the	20							-16
wheel	-7						6	7
when	19			6	-7			-12			-7
when _ 'm									8		-9
when _ 're	-16							7	7	8
when _ 've									10
when _ can	11							-9
when _ voting	7
when does	8
when does voting	7
when i	16		-11					-9	8		-11
when i 'm									8		-9
when i 've									10
when im	9	-7							6
when it	26							-8	-7
when the	-10	7				9				7
when we	17			-8
when you	-34			24				6	7	7
when you 're	-16							7	7	8
where	14		8						-11
where _ i	7
where _ is			11
where _ the	7
where do		6
where do i		6
where i		-6	8
where it	14
where it is	14
where the	-16	14		10
where you		-9						9
wherever	-15		8										11
whether	36	-11	-15		-6		7		-10			-14
whether <player>	12											-9
whether i	21		-15
whether to	6							7	-7
which	8									-8	-6	-6
which _ is	28	-7
which _ it	-11	13
which _ me		-10										11
which _ mean			7
which _ more	-21	11		14
which _ my	-9	7				6
which _ the		20						-7	-15
which _ you	8	-7					7
which _ |	17	-7
which has		13
which i		-14						9	14
which i mean			7
which is	-43	31	-9	16				13
which is more	-21	11		14
which is the	-20	21
which of	12						7		-11
which one	8
which rule	10
which was		7							9
which way	22		-9
whichever	12		-7										8
whichever _ i	14
whichever way	19		-7
whichever way i	14
while					18		-21		-10	16	-12	-7
while .										12
while _ 'm	8	18	-11							-7
while _ 're			11
while _ lot	-16				22
while _ the	-7		11
while _ wait	21						-20
while _ were						7
while _ |		7											8
while i	21	11	-11				-21			10	-11	-6	-8
while i 'm	8	18	-11							-7
while the			9					11
while they					8			7
while they 're					8			7
while we	-14		8			6
while we were						7
while you					16			-6
while you 're	9
while you lot	-11				12
while |										12
whining	-7	6
whip			7
white	-16		-18	23					11
white _ from	-9	12	-16	10
white flag									13
who	29		-10	-7	-6								8
who 's	13
who _ 't	9
who _ <player>	6
who _ a	-7		7		-6	7							10
who _ i					7
who _ in	-20	30	-7
who _ it	23	-6	-9						-7
who _ me	7	8	-7
who _ my						7
who _ the	26	-9	-18
who _ this	10
who _ to		6							6
who _ |	22	-13	-8
who am					7
who am i					7
who can	27	-12	-7					-10
who forgets	-10												12
who gets	8
who gets the	8
who haven	7
who haven 't	7
who is		19										-9	9
who started	8
who wants	-19								17			7
who would	-10		13
whoever	8												20
whoever 's		8	-6
whoever _ the	6	-8											12
whoever has		7
whole		-8							21		-6
whole _ of	11								-6
whole _ |			8						13
whom	-9				9								11
whos	15		8
whose	24						-8						-12
whose _ is	10						-8
whose turn	10						-8
whose turn is	10						-8
why	27	14	-11	-10					-10
why _ <player>	7
why _ i	12
why _ my	12
why _ this	7
why _ |	-21	28	-13
why did	10
why did <player>	7
why i	30	-27	9						-8
why is	12
why not	-34	40	-14
why not |	-23	29	-13
why you	7
why |	7
wife	21		-6						-10
wifi	20		-8
wig	-7						8					7
wig .							12			8		-13
wig _ |							12
wig |							10			7		-11
wiki	12
will	15	-7		-11	11							-9	-6
will _ it									10
will _ me									8
will _ once	-11						11
will _ the	7	-8			7
will _ this	10
will _ to	7									6
will _ when	8
will _ you	6
will _ |	-19				14
will be	-15	11					8	12
will do					9
will have	-11									15
will have to						6				9
will not	15
will pass	8
will read	20	-14	-13		12
will read the	15	-7
will read this	8
will vote	31	-10	-19
will you						7
win		23			-7	-8
win _ |		9	-13								7
win |	15										7
windmill	12								-10
window	9	-8	-8	10	7				6	-9
window _ |	-11			13					8
window shopping	18				-8					-6
wine	-8	-10							7
winner													13
winning	15		-9
winning _ |		10
wins	-15	9										11
wins .	-16										11	10
wins |	-18										11	12
winter	-12	-10	16		7					9	-7
wire	9
wiring	-12	-10	10			18
wish	24							-15
wish _ could	11				-7
wish _ had	13							-12
wish i	27				-7			-13	-10
wish i could	11				-7
wish to	-23				17				12
with		9	12					-6
with "	8
with " "	7
with 0					-8	18
with 0 <resource>					-8	18
with <player>	13	-10	9		-9
with <player> that	9
with <player> |	15					-9
with _ "	7
with _ <resource>			-7		21	9
with _ and		-11	17							7
with _ author			-7	10
with _ ayes	-14	24	-7
with _ ballot	7	8				6		-10
with _ compliments	-8		14
with _ dice							11
with _ email											7
with _ ferry		11	-7
with _ for	-13	8
with _ good			-9		9
with _ greatest	-9		12
with _ hand	-11	21	-9
with _ i			-7
with _ in			7
with _ noes	-11	-9	27
with _ on	-7	7	9
with _ one									11
with _ opposition	10	-6
with _ rule	8								-7
with _ signal										7
with _ so		13
with _ thanks	20					9	-21
with _ that	8	-16	12
with _ to	-28	-15	18	7						11
with _ |	-6			9				8	-10		7	-9	-7
with a	21			6				-9		-9
with a <resource>					15
with an												6
with apologies	-19			12
with apologies to	-15			13
with fire	-10	-7	19
with fire |			10
with friends	15								-7
with it	-21	-11	20					7
with it and	-9	-8	17
with it |	-12			7				7
with its									11	7
with love	-7
with me	9	-7	-13		17
with me |			-10		16
with my	-40	13	20				12	-7
with my compliments	-8		14
with my thanks						10
with no	30		-13	-16						7
with no signal										7
with one	-18	27	-16			11
with one hand	-11	21	-9
with thanks	9		-12						7
with that			-11	-11				6		12	7
with the		11	25			-7	-7	-12			-10
with the author			-7	10
with the ayes	-14	24	-7
with the ferry		11	-7
with the greatest	-9		12
with the noes	-11	-9	27
with the opposition	10	-6
with these	17								-14	7
with this	-32					8		10			18
with this one									12
with you		9
with |	6
withdraw	15	-10							10
withdraw <ballot>	-17								35
withdraw <ballot> |									14
withdraw _ ?	7							9	-14
withdraw _ and	-9							10
withdraw _ motion	-9								12
withdraw _ remark	10								-6
withdraw _ support		-7
withdraw _ the	-11										20
withdraw _ word	17		-8
withdraw _ |									18
withdraw from	-11										20
withdraw from the	-11										20
withdraw it	-18							14	8
withdraw it ?								9	-14
withdraw it |									8
withdraw my	-11	-9	15						11
withdraw my support		-7
withdraw the	30		-11						-12
withdraw the motion	-9								12
withdraw the word	17		-8
withdraw this	6
withdrawing	10
withdrawl	-6								18
withdrawl _ |									7
withdrawn	-11							-6	23
withdrawn .	-14								20
withdrawn . |	-14								20
withdrawn _ |	-14								20
withdrawn |	-14								20
withdrew	24								-10
withdrew <ballot>	6
within		-6	-8								-6	8	20
within _ days													12
within _ |	13
within the												10
without	-14		-7	8
without _ |	-28	12	-10	16	8				15
without a		-11										12
without me	-15	-13	-7	19							16
without me |	-7	-8		21
without prejudice	-12	12							7
wizard			12
wks										8
wobbling	9
woke			7
woke up	8
won	-6				-11						12
won 't		-16	10		-10				9		12
won 't be	9	-10								-13	18
won .	-6										8
won _ be	9	-10								-13	18
won me	-9	17
won |	-6										8
wonder								-7			12
wont	14
word	12		-10						-9
word "	17		-9
word .						7						6
word . |	-10					7						9
word _ i	12			7								-13
word _ it	-21	10	8	6
word _ the		8	-6
word _ |		-8				7						9
word for	25	-17
word from		7	-7
word |						6						7
wording			10					9
wording .	11
wording . |	11
wording _ i	-11	10
wording _ |	12
wording from	11
wording |	13
words	15	-11	-10		-7			-7					18
words .													8
words . |	7												8
words _ undefined													7
words _ |		6	-6			10						-7	7
words |												-6	14
work				-7						9	-8	-8
work .	-19	-8	19				7		8
work . |	-13						7		8
work _ |							6		7
work i					6
work in							6			7
work so	-7									7
work |	-23	-8	18				6		8
worked	9					6			-7
worked example	6
working	-9				7							15
working _ |	8
works	12	-10	9		6				-12
works .	-7	-9	13
works _ |	-9	-9	13		8
works |	-7	-9	13
world	17		-9
worn		6
worn _ down		13
worn me		8
worn me down		13
worries	11
worries <player>	8
worry	12		-7
worse			8						-7
worst	-12					10		10
worth	7				-7				21
worth the	-16								21
worth to	10	-7
would	18	-11	6			-6
would _ ?	-36	7	6			11	8			16
would _ a	30		-17			-6
would _ be	11					-9
would _ bot	-14				-7	20
would _ even	9
would _ for	9
would _ i	6				8	-10
would _ in							6
would _ my	-20	13							12
would _ take	7
would _ that	-7		6		10
would _ the			9
would _ to	-11				13	-8		6		8
would _ us	-7	-7	14
would _ vote	7
would _ voted	12		-8
would _ yes	22	-14	-6
would _ |	-24		16
would a	14	-9
would be	22		-18			-8
would have	8		-8		-6							9
would have voted	12		-8
would it	16			-6
would it take	7
would like	-7					-10			8	7
would like to	-14				14			6		9
would make	-24	21	-7	10
would take		-7	11
would that	12					-9
would the						9
would this	13					-7
would u	10
would vote	21	-8	-9
would you	-48	15	8		10	17		9		12
would you ?	-37	7	6			11	8			17
would you bot	-12					13
would you |	-18	13
wouldn						7		7
wouldn 't						7		7
wow	24		-7									-6
wrap	9				10
wrap _ up	-14				19
wrap me	-13				15
wrap me up	-13				15
wrap up	9
wreck	-11	18
write		-9	16	11					-6				8
write _ |		-10	11
write a	-7												12
write in	-7		11
write it	-10	-7	17
write me	-16		8	19						-7
writes									11
writing .												7
writing _ |	-7					7						7
writing |												7
written	7	-6							8
wrong	8	7			-7
wrong .				6
wrong _ earlier	-17	16
wrong _ |	20		-7		-6
wrong and	7
wrong thread	-19		20
wrong |				6
wrote	18		-7
wrote _ on									7
wrote _ |									10
wrote it	-14	9						-8	14
wrote it |									10
wrote this	10
wud	28	-6					-7	-10
x	-15		12								7
x _ undefined	-10			7							8
x |	-10			7							8
x0	10				12
x0 _ |					12
x0 pls	-9				18
y		20	-18
ya		-7	11			7
ya _ undefined	-8	-6	12			7
ya |	-8	-6	12			7
yanking	-10							-7	20
yanking _ before	-18								22
yanking _ |	9
yanking it	-14								20
yanking mine	12								-7
yanking mine |	12								-7
ye	6	-8	10			-9
yea	-26	50	-25
yea .	-16	25	-8
yea . |	-16	25	-8
yea _ nay	8
yea _ |	-16	28	-9
yea nor	8
yea nor nay	8
yea |	-24	35	-13
yeah		12		-9					8
yeah _ |	-10	-18	27
yeah nah	8		8
yeah no			10
yeah no |			7
year	27	-14	-12		-7	14				-7	-10		7
year .		-7	-13	-8		12							11
year . |		-7	-13	-8		12							11
year _ the	9
year _ |		-8	-13	-8		18							9
year old	10
year |	10	-7	-13	-8		12				-8			10
years	8	8	-11							-9	15
years .						6
years . |	14
years _ |	11
years and											7
years i	-6	8									7
years |						6
yeas	-11	10						16	-8
yeh	-16	21	-7
yep		23	-16	-7								12
yep _ undefined	-13	19	-8
yep _ yep		11	-7
yep yep		11	-7
yep yep yep		11	-7
yep |	-13	19	-8
yes		39
yes !	16
yes ! |		12
yes .	-7	33	-13	-9
yes . |	-25	43	-19	-7
yes <player>	7	-13								17
yes <player> i										6
yes _ 'm	9
yes _ 's	18	-15	8		7
yes _ 've	-7	10
yes _ 0	-10	19
yes _ <ballot>	-8	24	-8
yes _ <player>		-7
yes _ a	8	-8	-7	13
yes _ an		-10		11									9
yes _ have	10
yes _ i		-19	22
yes _ it	-8		15	-6
yes _ know	13
yes _ me	-14	26	-10
yes _ my		13	-7
yes _ no	31	-25	-27	27				11	-7			-10
yes _ that		9
yes _ the	-19	19	15
yes _ to	14	-10
yes _ undefined	-42	61	-13	-20
yes _ was	13	-8
yes _ you	18	-9	-7
yes _ |	-25	51	-24	-12
yes an	-11											13
yes and	18		-25	13
yes and no	31	-14	-13
yes but	17	-17
yes but i		-8	7
yes column		10	-7
yes column |		9
yes for		-10	7
yes from	8	16	-17
yes from me	-14	26	-10
yes i	22	-7	7	-7		-6						-10
yes i 'm	9
yes i know	13
yes if	12	-8
yes in	-16	14										10
yes it	21	-15			6				-8
yes it 's		-9	10		7
yes not			-14	21								-6
yes now	-11	19	-6
yes on	8	15	-11
yes on 0	-10	19
yes on <ballot>		17	-7
yes or		-6						14
yes or no								14
yes pile	-10	18	-10
yes please	17
yes please to	18	-9
yes side		9
yes so	13	-15
yes that	26	-16
yes that 's	13	-7
yes that was	13	-8
yes the				-7								20
yes then	-6			10
yes to		14
yes to the			11
yes was	-7	-7	14
yes yes		10
yes you			9
yes |	-20	58	-15	-20
yeses		18	-11
yess	-6	22	-9
yesterday	12		-9		6
yesterday .	13		-8
yesterday |	16		-8
yet	39		-22					-7				-10
yet .	22	-12
yet . |	22	-10
yet _ 've	-10				8	9
yet _ i		11
yet _ undefined				6
yet _ |	25	-11										-6
yet i						8
yet i 've						9
yet still	10											-8
yet to	20	-9				-7
yet |	19	-15										-7
yoink	-7				11
yolo								10
you 'd	-15		20
you 'll	7										9	-7
you 'll get		8
you 'll have											11
you 're				7	-12	-21	8			10	-10	10
you 're all	7				-6	-9			12
you 're both				10
you 're not	-18	13								14
you 're on	7
you 're right	8
you 've		29	-16							-6
you 've both				12
you 've worn		13
you .	-12	8		-7	-7	10			-7		11	-8
you . i	6
you . |		12	-10	-6	-7	8					7	-8
you 0						13
you 0 <resource>						13
you <player>			16									-9
you <player> |	-7		17									-8
you ?	-22					10	8			15
you ? |	-25					11	9			8
you _ 't	-6	-20		-10					9			24
you _ <player>	-10	11	-8			15
you _ <resource>	-18					33
you _ ?	-13				8	7
you _ a	11	6				-11	9
you _ about	-16					14
you _ all	17				-7	-6		8
you _ and	14	-6
you _ asking											8
you _ at	-12	7									14
you _ both	-6		-6	19
you _ but	8									7
you _ by	17
you _ count	-15	9		14
you _ find	-12		9								11
you _ for	-13	-6	7	22				-8	6
you _ get	-11		16
you _ have	-10	17	-9						7		10
you _ i	25		-18
you _ in		9
you _ is	8
you _ it	23	-15
you _ me	-7	18			-7
you _ much					9
you _ my		21		-11
you _ not	-9	11								13
you _ of	10		13
you _ on	14
you _ one	-16	13				6					9
you _ owe	14					-10
you _ still	7	-11
you _ that	10
you _ the	9	-7	-11				-8	-6	16	8
you _ think	13								-8
you _ this	-20	11						12			7
you _ to	17			-10								6
you _ undefined	-20			10			24
you _ vote	-8					11							9
you _ we	-6										9
you _ what	-10		13
you _ when	-16			26
you _ with	11	-8				7
you _ worn		13
you _ yes	-9
you _ you	14	-7	-10	-8		6						8
you _ your					-7	11	6	-6
you _ |	-8	9	-11			9			-10		10
you a	29	-13		-7
you all		-7	-9		7	-13			14		11
you all for									8
you all |									6
you and	27		-20
you are		11			8
you are |		13
you aren	-6											7
you aren 't	-6											7
you ask	9
you ask |	8
you asked	-16		10									7
you at	-9		6								8
you back	16	-7
you bot	-12					13
you bot ?	-12					13
you can			-6	-7			-7				13	15
you can 't		-11	-13		6				9		-6	23
you dare												11
you dare |	-10											12
you did	-11		9
you do	7
you don	-10		9									8
you don 't	-10		9									8
you ever	-8				9	6
you for			8			-11					13
you for asking											8
you for the	26					-14
you for your	-12		15				8
you found									9
you get		-7	7
you go	6	-7		9
you had	-12	22	-8
you had me	-18	25
you hate	11		-10
you hate it	11		-10
you have	12	16	-18	-15							7
you have my		19	-18	-6
you i							7
you kept						8
you kept your						8
you kindly					10
you kindly |					10
you know	11	-10
you know |	6
you like			7								13
you lot				6	15				-7
you magnificent					6
you make	7
you may	-14	-19	24	14								-6
you must	8
you need	11
you need to	7
you never	11
you now	-18	14				15
you on		11
you out	12									-7
you owe	20				-6	-10
you owe me	20				-6	-10
you please							8
you please |							8
you say	-17	-8		25
you send	-10							12
you should	16
you still	14					-10
you still owe	14					-10
you the		-7							10
you think	-15					14						9
you to	13	-7										-7	8
you two	16	-13
you vote	-21	-8	13	23
you vote for	-18			25
you voted	-7		11
you want	15	-7
you want to	6
you win	-10	30	-11
you won		-6	9
you won 't		-6	9
you |	-19				-8	7	16		-7		9	-8
young		-10	13	6
young _ |	9
your			8			20		6			-7
your 0	-16					24
your 0 <resource>	-16					24
your <resource>	20		-11
your _ 's		10	-10									12
your _ <player>	28	-10	-19		-6
your _ <resource>	-31				9	31
your _ and	-16		18
your _ i			-7					9
your _ in								10
your _ is	16	-6
your _ of						17
your _ on	15		-11
your _ proposal	-7		9
your _ to	25	-8				-8	-8
your _ |	-37		16	7				15	8		-9
your ayes	13
your cut						10
your head	-8	6
your mother |	-9											7
your nelly	-17		23
your nelly |			8
your proposal		-8		10
your thoughts	12					-8
your thoughts <player>	12					-8
your time									14
your trouble	-8					12
your trouble <player>	-8					12
your vote	23	-7	-13
your votes	-7							14		8
your votes |	-14							13		9
your way	-9					11
yours		-9	7			14
yours .	-13	-7	9			16
yours . |	-13	-7	9			16
yours _ |	-12		13			12
yours truly			8
yours truly |			11
yours |	-13	-7	9			16
yourself	7		-10	7								9
yourself .												9
yourself |												9
yourselves	9								9
yourselves .	8								6
yourselves . |	8								6
yourselves _ |	8								6
yourselves |	8								6
z									9
z _ this	9
z on	9
z on this	9
zero			-12	12									11
| !		-6	27		-8	-14				7		-8	6
| ! |	12
| "	31	-10	-10	-7								-7	15
| " "	22	-8	-9									-7	16
| (		19	-8
| )		19	-8
| ) |		19	-8
| +	-15	19	-24	30		-10
| + 0	-28	-23	-10	38
| + 1		34	-17	-15		-7
| -	-32	-19	47
| - 1	-32	-19	47
| .							7
| . |							7
| 0			7	17		7			-7	-8	-7		-12
| 0 <resource>					13	15
| 0 |			10	13
| 0d0	-9						25
| 1	-21	-19	40
| 1 breaks	13	-6
| <ballot>	-7	21	22	10	-13	-6	-10	-7	-16	-9	-10		-11
| <ballot> can	-10	-8	25
| <ballot> gets	-9	21	-10	8
| <ballot> has		17	-12					9	-8
| <ballot> |		-7	16	7					-6				-7
| <player>	53		-14	-12	-19	14		-7				-12	-15
| <player> '	-15	16							10
| <player> and	-12	11
| <player> catch						8
| <player> gave	22	-10				-12
| <player> gets						13
| <player> has	19	-6
| <player> here	-17					23
| <player> if	13		-9
| <player> is		8	-16		-6				12			13
| <player> said			-8
| <player> says	20				9		7		-9			-19
| <player> still	8
| <player> take	-10					15
| <player> told		11	-11
| <player> u	15
| <player> voted	-18	20
| <player> wants	32							-7	-7			-22
| <player> you	6
| <resource>	8				16	-7
| <resource> x0	-12				19
| >						9
| > <player>						9
| a	-7	23		-10			-9		-9	-11		17
| a <resource>					14	-8
| a bet	-8					10
| a plague	-7			9
| a rule		-6	17
| a tax	-8	7
| abort	-18							-10	27
| abort abort	-11								17
| about	-11	9			7
| absolutely			8
| absolutely not			10
| absolutely right	11
| abstain	13
| abstaining	-19			28						-6
| abstaining from	24			-18
| abstaining on	-20			21
| abstaining |	-15			17
| abstane	-20			26
| abstian	-14			20
| abstian |				8
| actually	-8			9				7
| add	-36	12	11		22	-11					-6		13
| add me			11
| add my	-11	7	7
| add one	-16	14
| add this	-6												17
| afk										25
| afk 0										20
| after	-29	-9					8			-7		23
| against	-30		44
| against <ballot>	-19	-11	28
| against all	10		-10
| against my	-8	16	-7
| against |	-35	-9	44
| agaisnt	-14		21
| agenst	-24		31
| agenst |	-7		13
| agianst	-20	-6	28
| agree	-12	18	-7
| agreed	16
| agreed <player>	11
| ah	-11	21	-14	-9
| ah the	21	-8	-10
| alea	-12						20
| alea iacta	-12						20
| all													7
| almost	14
| already	11
| already voted	11
| also	20	-12
| always											15	-8
| am	22		-6									-11
| am i	22		-6									-11
| amend	-13												13
| amend rule	-8												14
| an	13			-7
| and	-35									9	22	9
| and that	-8										13
| and with	-12	-7								13	8
| another	-31		26		21
| another <resource>	-14				24
| any	26	-10			-7					-6	-8		17
| any more	10
| any rule	-18		12										12
| anyone	28	-11			-13		-8				-6		9
| anyone who													12
| anything		29						-10
| anything that	-22	29
| anyway	-14	7	13
| apologies	15
| apologies for	12
| apparently		12
| appeal	-14											16
| appeal if	-14											16
| approve	-11	17
| approved	-10	16
| approved |		6
| are	35	-12				-12	-8
| as		-9	7		9	20		-7			-9	-9	-9
| as a	21										-7	-9
| as it	-9		12
| as promised	-9					20
| as to	14												-7
| ask	22	-8	-9
| ask me	21	-8	-8
| at	23		-7	-9
| autocorrect			13
| away	16
| aye	-35	46	-16	-9
| aye and	-22	24
| aye aye	-11	16
| aye it	14	-11
| aye |		18	-8
| ayes	8	-9						10
| baby	-7						7			12
| baby 's										11
| back		-13						-11	19
| back from	-10	6		6			8
| back in	11							-6
| back to	-10	-13	10						18
| ballots								15
| ballots out	-7							16
| bang	-12											11
| bangs	-13											16
| bangs gavel	-13											16
| be									-14				25
| be it	-16												25
| before	-12	26							-11
| before i	6	11							-11
| before this	-10				12
| begin	-9							13
| bench	-11									20
| bench me	-11									20
| best	-6									7
| bet	19								-7
| better				14
| between	-11	10										7
| big			14
| bin	-19		14						19
| bin it	-14		11						12
| blank	-19	-7	-9	32
| blank ballot	-17	-6	-8	29
| blowing	-7				14		8
| blowing on							9
| bot	-23	-16		-7	-8		31	20		-6
| both	24	-8	-10		-6							-6
| both of	9
| both sides	14	-6	-8
| bought	20				-11	-12
| brb	24	-10	-7				-9
| bring		-7		11
| bringing	-7	-8						18
| bung	-13					19
| bung <player>	-13					19
| but	-27	15	7					6			6
| but i	-10	7				7		7
| but the	-10
| buy	9				11	-9
| buying	-23				30
| by	15	-11	-11		8				-10			7
| by the	-13				8						6	9
| bye	13
| bying	-9				21	-7
| bying 0					11	-7
| call	-11		-10	14				16
| call me	9	-9	-8	8
| calling	-13							19
| can	46		-8	-12		-15	11		-9		-13	-9	-10
| can 't	-18	14					15
| can a	25												-8
| can i		-6	-8		16		14			-7
| can one	21		-6		-8
| can someone	18				-8
| can u	28			-12		-16
| can we								8
| cancel	-19		11						8
| cancel my	-12		12						-7		6
| cancel this	-7								12
| cant	13	21		-7	-20		6					-10
| case	-13											17
| case closed												7
| cash											12
| cash me											12
| cashing	-14										21
| cashing in	-14										21
| catch	-13					17
| catch <player>	-13					17
| catching	-9		16
| catching up	-9		16
| chalk	-18	22
| chalk up	-8		11
| change	-22	-9	13	21						7	-6
| change me	-11		8							10
| change mine	-13			13
| change my				13
| changed	-11		14
| changing	-27	34
| changing my	-18	24
| charge	-9				12
| chuck	-21	-7	7		10		15		8
| chuck <player>						6
| chuck the	-8						13
| chucking						7							9
| claim	-10		-6									19
| clause	13	-9
| clear	-7								10
| clear the	-7								10
| climbing			10
| climbing off			11
| close	-12								7		12
| close my	-10										15
| closer	7
| closer than	7
| closing	-17								24
| cmon	10						8	-7
| coffee	-7								12
| come		-9	7				8
| come on	8						8
| conflict	-12			19
| conflict of	-12			19
| congratulations	17
| congratulations on	10
| consider	-27	19	-7	-7					23				10
| consider it	-18	7							15				10
| consider my	-8	11
| consider this		9
| convince	25	-17
| convince me	25	-17
| correction	-16	8	14
| correction to		18	-14
| coughing	-7					9
| coughing up	-7					9
| could		-11			19						-7
| could i	-22				27
| could you						7				9
| count	-19		17	14
| count me	-15		18	14
| court	9
| credit	21					-14
| crickets	18								-8
| cross	-19		11								12
| crossing		7
| crossing the		7
| ctrl	-8								16
| ctrl z	-8								16
| d0	-9				-6		24			-9
| d0 pls							14
| dad		7
| dad 's		7
| deal	-9	-9									14
| deal me	-12										15
| dear		6	9		10	-10
| dear all	-10	11
| debate	-13							18
| debit	-11				8	12
| debit me	-11					13
| decision								7
| defecting	-20	7	18
| defecting to	-20	7	18
| define	31	-11	-15
| delete	-14								12		17
| deregister											11
| deregister me											11
| dice	14						-8
| did	48	-10	-12	-6		-9					-10	-7
| did <ballot>	12
| did <player>	20					-7					-11
| did my	13
| did the	28		-6									-7
| didn		6
| didn 't		6
| didnt	10		-10
| dismissed	-10											17
| do	43	-22	11	-7	-11		-11		-7			-6
| do i	21		-8
| do we			10				-11
| do you	12								-8
| dock	-9					14
| dock me	-9					14
| does	72	-21	-8	-11			-11		-12	-11		-9
| does a	12								-6
| does it	11
| does that	11
| does the	26						-14					-8
| don	30	-13	-15				-7
| don 't	30	-13	-15				-7
| done	-9	8	10	-16							7
| dont	31				-11							-10
| downgrade	-10			15
| draft	-12							16
| draft 's	-12							15
| dropping	-29		16						11		18
| each	-11				-6								23
| eight						14
| enjoy											9
| enjoy the											9
| enough		-8	-12					17	-7
| enter	-22	19
| entering	-10									16
| even	-27	13	19						9
| every													17
| every player													8
| everybody	-15				14
| everyone	-6		7									6
| everyone who	17	-12	-6
| exams	9									-6
| exit											14
| exit pursued	-7										14
| expect	6
| fair	24	-14	-7
| false	-21											34
| false |	-28											30
| fat	-18	14	10
| filing	-10												13
| final	-13		-10	14				12				7
| final answer			-10	15
| fine	12		-9
| fine by	12
| fine for	18	-12
| fire	-9							17
| first	20	-7						-9	8
| first time	14
| five	8
| five <resource>						-6
| flag										7
| flag me										7
| flase	-18											26
| flase |	-6											14
| flip	-11	11	8
| flip me	-15	12	10
| fly								12
| fly my								12
| for		29		12	-11		-10	-10	-6	-16	-8	-7
| for 0	-25	19	-14	28						-11
| for and	-12	20	-8
| for now	29	-27	-11			7
| for the	16							-7					9
| for what	8
| for |	-38	49	-9
| forget	-17								22
| forget i	-12								13
| forking						9
| forking over						9
| formally	-10												10
| forty											10
| found			13
| four	-13	15	-16	-6	9	6
| four <resource>	-15				7	15
| freeze	-11									24
| freeze my										18
| fresh													11
| fro	-17	29	-11
| from	-14					7						13
| from the	-7					8						7
| full	20											-11
| gavel	-17											22
| gavel |	-10											15
| get	-13							22
| get well	8
| getting	-10									11
| gg	23					-16					7
| gg all											8
| gimme					18	-9
| gimme 0	11
| gimme a	-13				16
| giv	-22					10	23
| giv <player>	-8					12
| give	16	-14	-13				11		-6			-10	7
| give <player>	-7					16
| give me	28	-12	-10		6							-8
| give my											9
| give the							12
| giving	9
| go		18	-10		-11		8		8
| go on		23	-9		-11		8
| going	6		-10					7	-14	19		-8
| going into										10
| going on	-14									20
| gone											8
| gonna		-7	12	6
| good	31		7	-7	-12		-13		-10		-11
| good catch	13					7
| good luck	10
| good point	13
| goodbye											22
| got										6
| got my													8
| gotta										6		8
| grabbing	-8				12
| grabbing a	-8				12
| green	-15	24	-10
| green light	-15	24	-10
| greetings			6
| greetings from			6
| guilty												16
| guilty as	-18											22
| guilty of	16											-14
| ha	26	-19	-14						10
| ha |		-9							11
| had									13				-7
| had a	-14								16
| had to	7
| half	9	-6	-9		22	-9
| half a	-11				18	-7
| half of	14	-10		6
| half the	9
| hand	-15	14	-8		9
| handing	9					-9				-7	16
| hang	-15	-8	14							17	-8
| hang on		-7	16
| hang the	-8				9					10	-7
| hanging	-8										19
| hanging up	-8										19
| happy	22	9	-8	-6	-10	11					-8		-6
| happy new						6
| happy to		17	-6
| hard	-18	-7	26
| hard no	-11		15
| hard pass	-28		32
| has	17		-10
| has anybody	8
| has anyone	7		-7
| have	-12		-12		-10	37						-8
| have 0	-21					29
| have a		-7	-7	10		9
| have i	12											-8
| have my		13
| haven					6
| haven 't					6
| having	-43	23		-11	9							22
| having read	-14	7	-6									17
| he		7
| hear													7
| hear hear	8
| hear ye	-9												8
| heard	9		-12			10
| heart		7
| heart says	9
| hell	-21		25
| hello	24										-9
| here	-32		18										10
| here 's	-17	9	10								8		13
| here goes	-13						13
| here is			8		-6
| heres	-9				7	-7							21
| heres my	-9												21
| herewith								10			7		6
| history									9
| history will									9
| hmm	9
| hmm |	17
| hold	17							-8
| holding	15									-9
| holding my		7
| home		-12	13					6
| home from		-12	13					6
| how	39		-13		-8			-12			-7
| how do	26							-10			-8
| how does	8
| how long	7
| how many	14
| how much	13				-7
| i 'd	56	-19			-15	-14	-9		6	-7	-6
| i 'll		-10	-12	9	9	-12	8	-11	7		-11	15
| i 'm	14			-10					8			-9	-8
| i 've	30	-12				-8			-19
| i abstain	-14			26
| i abstained			10	-10
| i agree	17	-7
| i already			7
| i am	-21		24	-6				-9	-8	8	18
| i award	-9					7				9
| i beg	-10								12
| i bought	13				-7
| i buy	-17				26
| i call	-11							24	-13
| i came	-8	10
| i can	-21		-6	11	-6	9			17	13		-8
| i cast	-34	-9	18	22			11
| i change								6
| i come	-14		7									12
| i could	15		-9
| i count	27		-22
| i declare	-14							15		9
| i did	-20				10				10	8
| i do	11	-10				10
| i don	-10	8
| i donate	-8					14
| i drop	-18					14			13
| i explained	14
| i feel	14											-7
| i find	11
| i fold									14
| i forfeit	-12										27		-7
| i formally	-13			14									6
| i gave	32		-8			-11
| i give					-6	13				-6			-8
| i go	-7									24	-10
| i had		14	-7
| i hadn	8	-7
| i hand	-11	-13		15		14
| i hate	-11	7										8
| i have	19	20	-30				-10		-16			12
| i haven	7	8		-8
| i hear	21		-7								-9
| i hereby	-9	-11	12	-12							6
| i hope	13		-7
| i judge	-16											17
| i just			9
| i keep	21
| i know	-14	10							15
| i lay	-16	13	-9										17
| i leave	-12							-11			27		13
| i like							8
| i lost	-9	10
| i love			6
| i make		-9	-12	7		13
| i may								11
| i merely	12
| i might	19
| i misread	-12	16
| i move	-38		-9					13					45
| i must	28		-6	-8							-7
| i nearly				9
| i need										15
| i never	29					-11					-9
| i no	-15		-10						15
| i now		11
| i object	15	-14
| i once	19												-14
| i only	22		10			-23
| i oppose	-19		26
| i pass	-9			13
| i passed	22
| i pay	-8					14
| i printed	8
| i promised											8
| i propose	9												13
| i put	14							13	-11
| i quit	-15										28
| i read	-8	15
| i recuse				13
| i refuse		-7	13
| i renounce	-6										12
| i request	-12									22	-7
| i reserve	21	-18
| i resign	-13										29
| i respectfully	-13			11
| i retract	-10			8					11
| i return	-15		17			7
| i roll	-34						38
| i rolled	21						-9
| i rule	-20											25
| i said	19	-16	-11					9
| i say	-10	17
| i second	24	-10	-8
| i see	26	-15	-6
| i send	-7							10
| i shall	18
| i side		8	-7
| i spend	-7				12
| i stand			9
| i still	9
| i submit	-10							9					9
| i support	22	-8	-8
| i take	-12	-13	-7	24	10	-10			12
| i think	10
| i thought		7
| i throw	-15	11					7		7
| i tip	-15					11					12
| i told	-7		7		7
| i tried	10
| i vote	-62	22	50	-7				-9
| i voted	11
| i want	8
| i wanted	-18		7									8
| i was	-19	17		8					6	-6	-7
| i wash				15
| i wasn	6
| i will		-10	12
| i wish	8							-11
| i withdraw	-13	-8	13						11		15
| i withdrew	12								-7
| i won	10				-8
| i would	-26		16		18	-7				8
| i wouldn	23	-6				-7
| i wrote	-15		17
| id		-7			9
| id like	-6				9
| if	29	-9			7	-7			-11			-8
| if <player>					18				-13		-7
| if anyone	7
| if i	29				-10							-9
| if it	13
| if the								9
| if this											11
| if you	14	-11			6	-7
| ill		20	-20		18	-6			-9
| ill take					14
| im		8			-8		-7	-7	-8		16		-7
| im in	7
| im out											19
| imagine	22		-11
| imagine voting	16		-11
| in	-8	36	-31				7	-8	7	-6
| in case	14											-8
| in favor	-12	20	-6
| in favour	-14	25	-9
| in favuor	-10	14
| in my	24	-16				8
| in rule													8
| in the	-23			10			9		11
| inactve										14
| interesting	8
| interesting |	8
| into	-27		17						11
| into the	-23	12							13
| is	68	-6	-19	-11		-7		-7		-8		-8	-6
| is <player>	13									-9
| is a	9
| is it	24	-9					6
| is the	20	12	-13		-9
| is there	19												-7
| is this	15		-6
| it	8	10			-6			-9
| it 'll	8
| it 's		15									11		-6
| it has	15
| it is		-6					8					-11
| it needs	16							-6
| it pains	-12											14
| it was	6					11
| it will	-19	24	-8
| it would	8
| its		8	-19						-13	-8	6	11	11
| its a		13						-6
| judges	-10												15
| judging					9
| judging by	7
| judgment												7
| judgment is												7
| jury	7
| just		9			6
| keep	26	-14	-15	-9	-11					18
| keep my	-15									20
| kick	-10							20
| kick off	-9							20
| kill	-18	-12	32
| kill it	-16	-8	27
| kindly	-30	17					9			-7
| kindly move						6					10
| kindly treat									10
| last	30	-7			-7			-7			6
| last time	24
| late	-13	15
| leaning	18
| leaning true	6
| leave	25	-9		-10							-9
| leave it	18
| leave the			12								-6
| leaving	18										6
| leaving the											10
| let		14	-13		-6		6		-8				11
| let 's	12	10	-10					-9					7
| let <player>					-6	9
| let it	-27	21											13
| let me	30	-10				-7		-11
| let that	-6										15
| let the	-24				7			30	-7
| let us	10
| lgtm	-8	15
| like	-12		13							7
| list										8
| list me										8
| log	-15			18
| lol		-11				13
| lol <player>	-7	-9				16
| look	-15						17				7
| looks	19	-9
| looks like	12
| lost	-10	8							13
| lost the	-16	12				7
| love			10								-8
| lovely		13	-8
| lovely to	12	8	-8
| make	-29	14	-8							21
| make it	-12	21	-12					7
| make me	-19				7					27
| making											7
| mark	-22		15		-6
| mark me	-21		11	8
| may					8					7
| may i	-10						7			8
| may your	12
| maybe	12
| me		23	-14	-10	-6	-7				-8	12
| me |		15	-6
| meanwhile	-15				7		9
| meanwhile i	-12						9
| messages	7									-8			11
| midnight	-28		20									15
| might	24			-7
| might abstain	7			-7
| mine		8
| mine 's		8
| minus	-16		20		-7	8
| moment	-11							16
| moment of	-11							16
| morning	12		-6		9
| morning all	8				11
| motion													7
| move	-11	11
| move me	-11	12
| moving	-9							11		11
| muting	12
| muting this	10
| my	21	-10		8						-9			-7
| my <ballot>	-12							17	12
| my <resource>					15
| my answer	-23		23	-7								10
| my aye	10
| my ballot	-14		40	-17								-7
| my cat	13	-6
| my earlier	-11	9
| my first	-6						9						7
| my hand	-22		17	-7
| my heart	12							6
| my husband	11
| my judgment	-17											21
| my last	9
| my official	-13			17
| my sister	8		7
| my spouse	-7										12
| my thumb	-21	10		15
| my turn	-20						28
| my two	20				-13
| my verdict	7
| my vote		-24	-11	34	10			-7
| nah	-10	-19	21									15
| naturally		12							-7
| naturally i	16								-7
| nay	-24	-21	48	-7
| nay nay	-17		21
| nay |	-14	-13	25
| nearly	14
| need	14	-9			10	-7	6				-7
| need 0					16	-7
| need a	-10						12			9	-7
| neigh	-9	-7	19	-9
| neigh |	-13		18	-7
| nein	-20		26
| nein danke	-10		17
| neither	-13		-7	27
| neither yea				7
| never		10						-8					-7
| never mind								-8	7
| new	-15		7	8									14
| new phone			15
| new rule													13
| next												20
| next case	-10											15
| nice	7	-7	16			-18			-6			10
| nice try	-12		18						-6			12
| night	12
| night night	11
| no	19		9		-7	-6
| no dice	13
| no dog	-15		-8	27
| no hard	15
| no i	28		-14		9				-10
| no idea	34		-28
| no it	18	-7							-7
| no more	-15		6					26
| no no		7	9	-6
| no objections		10	-11					10
| no on	-27	-11	38	-7
| no player	-6												9
| no proposal	-7												12
| no signal	11	-8	-7							10
| no that	21		-13
| no the	16		-8
| no time	-16	-8		9						12	10
| no vote	-9							-10	17
| no way	-34		38
| no worries	11
| no you	20				-8							-8
| no |	-26		31
| nobody		-12	-9	-9	-8			11			11		10
| nobody ever	12										-7
| nobody has	-7		-7					19
| nobody is	12
| non	-10	-17	31
| nope		-10	15	-8
| nope nope	-8		14
| nope |	-28		36
| not	-30	-13	32	12	-7			-14	-9		8	20
| not a	-15		14							-12	17
| not guilty	-24											26
| not in	-17	-28	39
| not on	-17		23
| not quitting										13	-8
| not ready	21							-12
| not voting	11		-6
| note	-10		8	8
| note the	-7		12
| nothing	28	-9	-11									-10
| nothing against	8
| nothing i	11											-10
| notice	-7								13
| now	-16		9					11	-7
| now i	-11	-10	18
| number	9		9
| number 0	9		9
| nvm								-7	16
| nyet	-16		21
| obviously	10
| obviously i	10
| off			8	-7			-8		-12	19	-7
| off on										10
| off the	-13	11					-7			14
| off to	15	-7						9	-11
| oh	25		-32	-8	15	6			11	-8
| oh dear	-6								12
| oh i	11		-8
| oh no	29		-26
| ok	-16	20		-13	-7			17	10	-8	-7
| ok ok	-10	9							10
| on		7		10		-10		-7		-7	-7	10
| on 0	15		8		-7					-7
| on <ballot>	-22	22	-8	21
| on reflection			10
| on second	-9								13
| on the	14		-9	-9								9
| once	7
| one	10				13		21	-12	-10	-8	-9	-8	-8
| one <resource>					26		-7						-7
| one d0	-6						24
| one more	15	14	-15					-11
| one of	9
| one vote	-18		17
| only	7		-9								12
| only one	13		-10
| onto	-7	10	-8						10
| onto the	-7	10	-8						10
| oops	-7	6	17
| oops wrong	-19	-8	27
| open	-14							24
| open the								9
| opposed	-11	-12	27
| opposed |	-11	-12	27
| or	17
| order	29											-10
| order order	17
| ordering	-18				22
| ordering a	-18				21
| oui	-8	20	-12
| our	15
| out	-15						9					13
| over	-19	-11	28
| over my	-16	-10	28
| park	-16									23
| park me	-14									20
| part	8
| part of	8
| pass	10	13	-18	-6
| pass the	11
| pause	-9									19	-7
| pause me	-9									19	-7
| pay	12
| pay <player>						8
| pay attention	14					-10
| payday					10
| paying						13
| paying <player>						8
| people	17			-16
| permanently											16
| permanently |											16
| picking					7
| picking up					7
| playing	8
| please	7	-15	10		-14		-9		15	13		-8
| please accept					-8	16					8
| please don	34					-18				-13
| please enter													9
| please hold	23	-6						-10	-7	7
| please minute		-11		18
| please move		-9	6					18
| please stop	25	-8						-6
| please take	-7								12
| please update	-21	10								21	-6
| please withdraw	-13								20
| pls		-9	15			10		-9
| plus		9
| plus one		9
| polls	-19							28
| polls are	-13							15
| polls open	-7							13
| poor	12								-6
| popcorn	7
| popcorn is	6
| popping	11	-8	13								-7
| power	23
| present	-31		-8	45
| present but	-10			14
| present |	-7			11
| probably	11
| proposal	-35		10						7				26
| proposal 0			14										-12
| proposal |	-13												23
| pros	12
| pull	-8	-7	-9					-11	30
| pull the								-8	12
| pulling	-15							7	24
| pulling the	-22							14	13
| pulling this	-13								19
| purchse					7
| pursuant					6
| pursuant to					6
| put	-36			17	12	-7		8	-7	9	-6
| put a	-8				19
| put it								13
| put me	-32		14	21						7
| put my	-29	25	-8					13		11
| putting													11
| quick			16
| rattle	-10						14
| rattle those	-10						14
| re	-6		11
| read	-21	17	9
| read it	-25	18	10
| reading	20		-8
| reading this	10
| ready	-17							21
| ready or	-8							12
| real										11
| record	-13		13	10
| record me		-12	8	13
| recount			6
| red	-22	-19	37	-7		7
| red light	-10	-13	26
| refreshing	10
| refreshing my	10
| refunding						11
| reject	-12		21
| reject |	-10		18
| rejected	-16		19
| release								6
| release the								6
| remember	12			-9
| remind	15	-9
| remind me	15	-9
| reminder	10
| remove	-15								13	-7	21
| remove me										-7	17
| retail	-7				13
| retail therapy	-7				13
| retiring											13
| retiring from	-8										12
| right	-11							19
| ring	-23				25			16
| ring me					10
| ring the	-11							18
| rip	-20								26
| rip my									7
| rol	-13						24			-10
| rol 0d0	-11						14
| roll	-17						25						7
| roll a	-12						10						10
| rolling	-11	-8					28
| rolling 0d0	-13						20
| rule	8	9	-6									8
| rule 0												9
| ruling						8						18
| rumours	8
| same			-10		17
| same again	-9				18
| same as	-13	16
| say	29	-15	-20
| scrap	-15	12	-8					-8	20
| scrap it	-6								10
| scrap my		15	-6
| scratch	-14	12		7
| scratch my	-7	15	-14	8
| scrub				8					8
| see	-28		10							21	7
| see you	-11									16
| sell	-12				23
| sell me	-12				23
| send	-10	-7	12			6	11
| sending	-32					29			13
| sending <player>	-6					9
| sent	24	-25
| sent from	26	-25
| separately	-12		7										8
| set	-19									27
| set me	-19									23
| set my										7
| settling						7
| settling up						7
| shake	-8						17
| shall	21
| shall i	7
| shame	14			-9
| she	22	-8
| she said	8
| ship	-12	23	-16
| ship it	-12	23	-16
| shoot						6
| shoot <player>						6
| should	-6	14
| show								12
| show of								12
| shut		6			7
| shut up		6			7
| sign	-6	-12	15							17	-11
| sign me	-6	-12	15							17	-11
| signed	-22	27
| since	-20	-10	10	10	14
| sitting	6		-11	9
| sitting this	-10		-9	20
| six					13
| skip										11
| skip my										11
| slept		-8	9
| slept on		-7
| slipping	-9				-6	16
| slipping <player>	-9				-6	16
| snapping	-12				18
| snapping up	-12				18
| snowed	17
| snowed in	17
| so	18	-18		-11	-9	-7						13
| so i	-16									9			11
| so long											16
| so ruled	-11											15
| so that	21	-12	-10
| so the	16		-8
| sober	-8	-8	17
| sober me	-8	-8	17
| sold	-21	31	-18		11
| sold |	-13	14	-9		12
| some	28								-14				-9
| some days	20								-14
| somebody	26					-6					-7
| somebody has			7
| somebody ought	7
| somebody should	8
| somebody take	-6	15
| someone										9	7
| somewhere	6
| sorry	11	-7		-6		11			-11
| sorry <player>	-18		20
| sorry about		9							-8
| sorry for			-12			11
| sorry to	-8											8
| sounds	18	-10	-9
| spending					7
| spending 0					7
| spotting	-13					16
| spotting <player>	-13					16
| sry	24	-10	-7
| stamp		9
| start	-29							40	-11			11
| start the	-16							26	-10
| starting	12		-9					7
| starting to	16		-9
| status	-8									15
| staying	-18		-6	24
| staying out	-9			15
| stepping										11
| stepping back										11
| stick			9								-7	-8
| stick me			11							7	-7
| still	9	-7	-11		7	16
| still reading	-12				8	8
| still thinking	9
| still undecided						9
| stocking					11
| stocking up					11
| stop									12
| strat	-18							20
| strat the	-18							20
| strictly	9
| strike	-12	11	-11						13		14
| strike me											16
| strike my		15	-9
| submitting	-19							9					22
| suppose	20		-10
| suppose i	14		-10
| sure	9
| swap	-20			21	13	-9
| swap my	-9	-13		18
| switch	-18		13							15
| switch me	-17		13							9
| take	-17	-12	9			20				-9	15
| take 0	-8					15
| take it	-9				9				11
| take me					-6					-9	22
| take your	-13					19
| taking	-6				-9		8		13	15		-6
| taking a	-7									21	-9
| taking it									11
| taking my	-11						14		7
| taking the											10	-6
| tally	-29		26
| tally me	-10
| tell	-10	10
| tempted	7
| tempting	11	-6
| ten			7		10
| ten <resource>					6
| test	24				-7
| testing	8
| testing testing	8
| text	9
| thank	17		8			-10
| thank you	17		8			-10
| thanks	31	-10							-10		-8
| thanks all	17								-7
| thanks for	13	-9
| that	-9					8	-7		10	9	10		-8
| that 's			9	-9							17
| that is		-6	14
| that last					12
| that pun	-11				-6	18
| that was	-22		-8			6		7		21
| thats	-28	14								10	16
| thats a	-14	20
| the	31		-14					-7				10
| the answer	-8											14
| the author									16
| the ayes	18	-13
| the baby										14
| the bench						7	12					-11
| the bot	28	-7	-9
| the bribe	-9		11
| the case		9	-7									-11	7
| the cat		8
| the claim	-7											11
| the court	-13				19		15					-10
| the dice												13
| the die	9
| the dog	-16		14									9
| the draft	6							-7	-8	9
| the fence	-17	15		6
| the floor	17							-15
| the idea			10
| the judge	12
| the jury	9
| the last	11
| the move	-14											15
| the new	-6								6
| the only											8
| the oracle	-10											13
| the points	-13											15
| the proposal	25								-17
| the puppy			11
| the purchase	-16											18
| the question												7
| the reason	8
| the rest	16	-10
| the scales	7	-9	9
| the scoreboard	8
| the shop	-9				10
| the statement	6
| the text	-8											8
| the transfer	-7											8
| the verdict						10
| then	-7				9
| then i	-14	8			10
| there	24	-6	-7	-6
| there 's	27
| there is											6
| these	-11					11
| they	26	-11
| they 're	14		-8
| think	8
| thinking	19				-8			-7
| thinking of	14				-8
| thirty			-9			11
| this	17		7	-10				-7	-7	-8
| this court	-12											19
| this has	-7	8	-6					7
| this is	18		-7	-10				-12			14	-12	-6
| this list	14									-7
| this one	-11	10										7
| this thread	9
| those	12		-8
| three		-11	10		-9		19	8		-8			-7
| three <resource>	-11				10	10
| three days	-10							15
| throw a										7
| throwing	-8	15	-7								11
| throwing my		17
| thumbs	-36	16	32
| thumbs down	-28	-18	44
| thumbs up	-8	44	-36
| thx	23	-10				-13
| thx for	23	-10				-13
| tick	14	-14		9
| tick the				11
| ties	-8												15
| time	-17						10	24
| time for	-9							18
| time to	-13						13	10
| tip	10		-10
| to			7	-6	7		6	16	-11	-7		-7	-13
| to start	12
| to the	-29	-25	30					24
| today											7
| tomorrow	16		-10
| too	-22	10	-9	17							7
| too much	-14			6						6	9
| torn	22								-7
| toss	-14						19
| toss a	-9						14
| tossing					-9	13
| treating	-22				24
| treating myself	-22				24
| tried	18						-7
| true	-6	-13	-9									30
| true |	-23											25
| try	9
| turn	-11									12
| turn my	-17		14
| turnout	11
| turns				11
| turns out				11
| twenty	-7					13
| twenty <resource>	-10					14
| two	-19	22	-10		15		15	-7	-7			-9
| two <resource>	-15				19
| two more	24							-7	-6
| ty	29	-8					-9	-7	-8
| typing	-14	7	11
| typo	6
| u		8	10
| u turn	-11	7	14
| under	21						-7
| under my	18						-7
| unregister											14
| unrelated					9
| unrelated to					7
| until	14									-8
| up	-18	14	-14					18	-10			13
| ur	30	-8						-8
| use					13
| using													9
| verdict	-19											27
| verdict |	-14											18
| very		21	-8
| vote	-18	40	-7	-22				-12					-9
| vote early	11	-6
| vote for	9
| voted						9
| voting	-52	35	18	-7				13	-8
| voting against	-13		15
| wait	-7	13
| waiting					9
| wake										10
| wake me										10
| was	15	12		-20
| was that	22	-18
| watch	8
| we	21	-13	12	-7	-7	-9				-7
| we 'll	10
| we 're	13	-8									7
| we 've		-10	11						12
| we can	-15	21
| we have		-10	15
| we tried	-12		14
| welcome	16	-6
| welcome aboard	9
| welcome to	9
| well	6										7
| well played	10					-6
| well that	8
| were	10
| what	49	-11		-10	-6
| what 's	11
| what a	15			-7
| what does	15			-9
| what happens	12
| what i	15								-6
| what would	17
| whatever						7
| whats	41	-22	-8					-17
| whats my	15	-7
| whats the	20							-16
| when	25		-9		-8
| when does	8
| when the	11		-10
| where	19		-6
| where do		6
| whether	16
| which	29	-8	-15						7
| which one	8
| which rule	10
| which way	7
| whichever	11
| whichever way	11
| while	-13	-7	14		16	-8		8
| while i	10			7
| while the			9					11
| while we	-10		9		7
| while you	-14				19
| white	-8	-9	-10	14					13
| white flag									13
| who	43	-13	-12									-6
| who is	-7												10
| whoever	18		-10										13
| whos	26
| whose	21						-8						-12
| whose turn	10						-8
| why	37	-7	-9	-9			-6
| why did	10
| why is	8
| will	24	-10	-7		12			-9	-7
| will read					14
| wiring	-12					19
| wish	17				-12
| wish i	10				-7
| with	6	-8	18	-11		-10			8
| with <player>	10
| with that		8		-10				7
| with the			8
| withdraw								8
| withdrawl	-16								25
| withdrawn	-16								20
| withdrawn |	-9								12
| would	36	-11		-7	-6
| would a	14	-9
| would it	10			-6
| would the	-8					9
| would this	12					-7
| would you						8
| wrap	-14				20
| write	-12		12
| writing		7
| y		21	-18
| y '	8
| yanking	-18								22
| yea	-19	29	-8
| yea |	-17	22	-7
| yeah			7	-7					9
| yeah nah	8		8
| yeah no			10
| yeh	-16	21	-7
| yep		23	-16	-7								12
| yep yep		11	-7
| yes	35			-11		-8	-8	-8			-7	-12
| yes <player>		-7								13
| yes and	31	-14	-13
| yes from	-24	34	-8
| yes i	22	-20	14									-10
| yes it	20	-14			7				-8
| yes on	-14	23
| yes please	18	-9
| yes that	19	-10
| yes the	10
| yes to			15
| yes yes		10
| yes |		20	-11
| yoink	-7				11
| you	12				-11		-7			-7			-6
| you 'll	12	-13									11
| you 're	7			6		-9						8
| you 've		12	-10	9				-10	6
| you can			-8						9			7
| you had	-12	22	-8
| you have	8	12	-14	-15							8
| you kept						8
| you know						7
| you make	7
| you may	-17	-16	10	18
| you should	18
| you still	14					-10
| you voted	-7		11
| you won		-6	10
| your	17						-10
| yours			-9		6
| 👍	-19	34	-23	-8
| 👎	-11	-14	25
~^aba	-12					-8		-8	27		13
~^abe										11
~^abo	17							-7
~^abs	-10	-13	-12	64	-7	-6			-8		-8		-7
~^abt		11
~^acc	-16	9	7	-11	7	8	-7	-10		-7	13		-8
~^aci	-11		7						12
~^ack		23										-12
~^acq	-12		12		24	-7							-8
~^act						-7			-9	20		-7	7
~^add	-7	14		-6	14	-13	-7			-7	-9	-7	19
~^adj	8		11		7				-17
~^adm	19	-6	11									-8
~^ado	-10	26	-16		8	-6			-7
~^adv	27						7		-13			-9
~^aff		23	-8	-6	-6					-10	-7	12	-6
~^afk										26
~^afr		-9	12
~^aft	6			-9		-9	7	-7
~^aga	10	-6	29
~^age	-11	-11	25		-14				19		-6
~^agi	-28	-26	48	-9				-6
~^ago	25		-9		-13			-8
~^agr		16		-9	-8				14
~^ahe		-8		8
~^aim	14
~^air	-7	12
~^ala	15				-6
~^ale	-12						20
~^ali				17						-8
~^all	7	7
~^alm	11				-6
~^alo	7	-14				7			9
~^alp			12
~^alr								-9	16
~^als	25		-17	-6	-8							14
~^alt	-16										17
~^alw	13	-10									10
~^amb	10
~^ame	-7	17	-7	-7						-7			18
~^ami		6
~^amo	20		7	-12	-13	8		-16
~^ana	23									-6
~^anc	18			-9
~^and			8
~^ang	-13	13				11
~^ann	20		-14	-10	-9			-6	11
~^ano		-7	22	-10	16					-9			-6
~^ans	7	-17		10				-9				20
~^ant		-27	38	-11						-10
~^any	18		-6
~^apa	15
~^apo	17	-13
~^app		22		-7			-8			-8
~^apr	-16	39	-17	-21		-8
~^apt					6
~^arc	26	-8
~^are	22	-7	-10			9	-6
~^arg	32	-7	-21	-6							6
~^ari	16	-9
~^arm							8			-9
~^arr	7									10	-8
~^art		12	-9							6
~^ash	-9								12
~^ask	55		-31	-8					-7
~^asl		-7				8	9
~^ass		31	-24			-8
~^ate			10
~^atm	6
~^att	23	-13	-12					-8
~^auc	-9											7
~^aud	15
~^aug	17										-7
~^aun		-7	6			7
~^aus			-7	8
~^aut	27	-13						-7
~^ava	13	-10	-14	-7	11							7
~^avo		16
~^awa	12		-20	-9	-7		7			24	-7		-8
~^awe	-6									7
~^awf		-7	11
~^awk	19											-9
~^axe		10	-11						16
~^axi	-11							-6	21
~^aye		49	-22		-7	-6	-6		-10	-7	-7
~^bab	-16		6		-9		12	8	-7	22	-9		-7
~^bac		25	-7		-8			-8	10	8			-7
~^bad			10	-16				-7	7	-7	12	-7	-9
~^bag					27	-6	-7			-6
~^bak								9
~^bal				6		-6	-7	19	-8
~^ban	-10	8	11	-11				-8			-10	12	16
~^bar	17			-16	8		-7	-13	15		-10
~^bas		-8		7	17	-7		-10			7
~^bat	32	-20	-10						-7
~^bea	15	-13		-6			-8	9	11		-9
~^bec	-21	19		-10	8	10		-6			-7	6
~^bed	26		-8									-9
~^bee	18		-9				-8			-6			-8
~^bef				-6	8	-7
~^beg		-18	13					23				-9
~^beh		19	-13				8
~^bei		-15	-8	26		6		-8					-8
~^bel		17	-8	-7					-11			15
~^ben	-20		11	6			11			20	-8	-6
~^bes			8		-8	15		-16	-8	11
~^bet	11		-19	11		13		-9			-6
~^bey									11
~^bid	13	-10
~^big	9	17		-9	-8	-8							-7
~^bik	14
~^bil		-20											21
~^bin		-20	28	-10				-17	20	-8	-8
~^bir					7								7
~^bis		10	6
~^bit	18					-10	-8	-10	-7	18	-7
~^bla	-9	-44	18	43	-7				-9	-6	-9
~^ble	-6	20		-6
~^bli	32	-12
~^blo	-15	13		-7	8	-7	12	8
~^blu								14
~^boa	-19	26	-9	-8				16
~^bod	-25	-9	24	12
~^boi	-13	7	7	7
~^bol								9
~^bon	-16	-8					27
~^boo	-7	-7	10	-6	-10	-7		9		-15	11		18
~^bor						13				9
~^bos	11				15					-7
~^bot			-10				12
~^bou	25	-9			-10							-9
~^bow	-16								7		24
~^box	-9	-8		18				16	-10
~^bra	29				-15	-10	-7	-13				-9
~^brb	33	-14	-11				-10
~^bre	10			-7		-12		-6	-8		-10	12
~^bri			13				-7	17	-12			-9
~^bro	13	-12	-7							-6
~^btw		11
~^bud		8			10
~^buf	-8			14
~^bug			-8			9
~^bui	12	-7		11
~^bul	28				-13
~^bum	12
~^bun	-7		10		-12	23
~^bur		-18	9	9	6			-12	15
~^bus	18			-12	12	7
~^but	13						-7		-8
~^buy	22	-7	-9		38	-17			-6	-6	-6	-8
~^bye	9				9	-13	-6			-7	16
~^byi					11	-8
~^cab	-17	20
~^cak	10	-11	-11	-6	-7	8					-6	11
~^cal		-9	-22	8	-7	7		15				19
~^cam	14							-8
~^can	12			-7				-8	10
~^cap		23	-10										12
~^car	9	14	-8			-11							-10
~^cas	-11								-10
~^cat	11		7	-13	-11	21			-13	-7
~^cau		-7	-12				11
~^cav					9
~^cea	-12									9	14		-9
~^cel	10
~^cen	18	-9	9
~^cha			20						-9
~^che	23	13		-9		-9		-10		-11		-8	-9
~^chi		-16			12		-6			-7	24	-17
~^cho		14		18	-6		9		-7		-7	-12
~^chr	6											-7
~^chu	-24				8		24	-8	9	-7	-8
~^cir		-7	9
~^cit	37	-14	-17	-8							10	-9
~^civ	6				13
~^cla	14			-9					-6			11
~^cle		24			-8	-10			17	-10	-13
~^cli		20	8	-10				-9					-7
~^clo	17	-9	-21	-8	-10	-9			13	-9	13	7
~^clu	19		-15	7							-8
~^cmo	10						8	-7
~^coa	11				-11			-10	6
~^coc	-8					7						6
~^cod	-8											15
~^cof	17	-7	8	-17					9
~^coi	6	-7									18
~^col			10	13		-8	-8			-8	-7	-8
~^com		-10		-7				9			8
~^con				9				-6
~^coo	14		-10					6	-7
~^cop					11
~^cor		11			9				-8			6
~^cos						-7			-9				24
~^cou	6										-6	9
~^cov	8	12	-8						-9	7
~^cow		-11	-8	17								7
~^cra	31	-12						-11
~^cre	15				-12	6					-8	-7
~^cri	36	-6	-11			-6	-7	-15
~^cro	-12	15	7			-6					9
~^cru										10
~^cry		13			-11							10
~^ctr									9
~^cub	-19						21					10
~^cul						8
~^cup	-14						25
~^cur	19	-11	10		-6							-11	8
~^cus	13	-16		8		-7
~^cut	24	-10							-7
~^dad			-13	10							-7		8
~^dai			14
~^dam	-12	19	-6			12
~^dan	13	-15
~^dar		-7				-7						9
~^das	-10	13
~^dat	11
~^day	15			-8			-10		-10			10	8
~^dea		-8	12	-11				-7					8
~^deb	-16	-10	-6	9	13	18					-6
~^dec		-19		22	-11	-8	7		-9		-9	22
~^ded						7
~^dee	-12		9			-6	19
~^def		13		-8	-8	-11			9	-8	19	-8
~^del	-16							-8	12	7	16		-8
~^dem				9				11			10
~^den			17					-12
~^dep	31	-12	-6	-10					-13
~^der	-7		-7							-11	38
~^des			6		-9	11		-12	13		-8	11
~^dev			7
~^dia	-7		13
~^dic	6	-16	-7		-13	-6	51	-8	-12	-11	-7
~^did	33	-7									-9
~^die	-7	-15	-15	-6	-13	-7	49	-8	6		-9		-6
~^dif	14	-16								11
~^dig			-11				7		10
~^dim	-13	23	-10
~^din	11		-7					8
~^dir		-10	12			6	7
~^dis		-8	24	-14	-14
~^dit	-19	7	-11						32
~^div	-8				15	-8		25	-14
~^doc	-6	-7	-7			9		-6	8	6	-10		20
~^dod						8
~^doe	35	-13		-11						-7
~^dog	7		9	7				-7	-7
~^doi	-23	14	14						8	-8
~^don		-12					-7				9
~^doo	8	-17	26						-9
~^dor	-7		-7							29	-6
~^dou	18	9	-21	-10	12	-9			-6		-8	-8
~^dow	-12		34				-7	-7			-7
~^doz					17
~^dra	20	-7						-10	12			-12
~^dre	25	-9			-23
~^dri	26	-13	-9	-11	-13	22				-8	-13
~^dro	-12	9		-10	-10		-7	-11	17	-13	22		12
~^dru	10		9				-10
~^dry	10
~^duc	6
~^due	16	-7	8			-8				16		-8
~^dul	11
~^dum	-8	12
~^dun	8
~^dup									10
~^dur	14									-8			9
~^dus										6
~^dut					14
~^eac		-11	-10		-8								32
~^ear			10					-8			-6	-7	7
~^eas	17	-12	-13			11			-9	10
~^eat			17					-7	8
~^eco	7	12			-8
~^edg									9
~^edi	9							12
~^eff	-18	-11	-10		8				7		17	12
~^egg			9								8
~^eig			9			14				-6
~^eit	13		-14	10
~^ele		-14			-12	16		17
~^els	-13	-11		7	6				11	7	8
~^ema	16	-9		-9							10	6
~^emb					6				11
~^emi	-9										11
~^emo									-13			14
~^emp	-20		14	-7						-6		16	6
~^ena	-11	17	-9	-6									21
~^enc	-17		13			21			-8
~^end	17	-7							10			-7
~^ene	8								7
~^eng						9
~^enj	13	-17									18
~^eno	-6	-6				-6		25		-6		-8
~^enq	7									8
~^ent	-37	15	-16	24			-7
~^enu	9	-13						21
~^env						8
~^epi										7	10
~^equ		-13	9
~^err			7
~^esc	7
~^esp	10								-7
~^ess		-9	-13						10	13
~^est	-20				7		19
~^etc					8
~^eve	23	8	-8		-9
~^evi	15	-14	15									-9
~^exa	12	-15	8							8
~^exc	12	-15	6	-17		-8		-8	-7	11	6		9
~^exe											6
~^exh	18											-16
~^exi		-9	8								21
~^exp	21		8	-9		10	-7		-7	-8	-10	-10
~^ext	10	-9											8
~^eye	11	17	-9		-8	-9		-12	-10		9
~^fac	7	16		-9	-7	-10		10			-6		-7
~^fai	8			6				-14		-7	-9		6
~^fal		-15				-6		-6			-6	28
~^fam		18			-15						7	-6
~^fan	9
~^far	9		8									-6
~^fas		15
~^fat	-17		21				18					-12
~^fav	-10	38	-9	-11							-8
~^fea	27		-9						-9
~^feb	13										-7
~^fee	13	9				13			-13	-7		-14
~^fel	22		-7
~^fen		10	-19	27
~^fer	15
~^fet	20	-15				7
~^few			-8				9			17	-9
~^fif					-6	14							8
~^fig	30	-14	-13	14	-7	-8					-6
~^fil		-14	12			-6		-9					24
~^fin	-10	15	-12						-7		6	27
~^fir	8	11								-6
~^fis	-15	-13	18	18						12
~^fit	12
~^fiv		-11	-12		11	27	-7	-8		-8	-7
~^fix	-9	7			-6	9		13
~^fla	-8	-6	-11						8	15		19
~^fli		15		-6	-11
~^flo		11					-9	8		-7
~^flu	-17	7								15
~^fly	-24					10	20	9	-7
~^fol													8
~^fon	8	-15	16	13					-15
~^foo	30	-13
~^for	9	9
~^fou				-8	8	12	-7	-6		-7	-10
~^fra	23	-21									7	7
~^fre	-12		-7	-7	-14		-9			32			16
~^fri	24	-12	-7				-7					-7	10
~^frm	6	6
~^fro		9
~^ful		13		-17	14	-11						-10
~^fun		-16		-7					6	-8	25		8
~^fur						-7		10		14
~^fut									13
~^gai	27	-9	-16
~^gal		-8		7		6	9
~^gam		-12		-8	-9	-7		-7			44		-7
~^gan								8
~^gap	7											-7
~^gar		-14	23	-13
~^gat	-15	12	14	-9			8
~^gav	29	-16			-7	-19						15
~^gaz	12	-7	-11	12
~^gen		8	-14	-6				13			-7
~^ger			9
~^ges	-6			10
~^get	10				11						-6
~^gho			7
~^gif	-15		14	-7	-7	21							7
~^gim	-8				15	-10	14
~^gin	11			-9		10
~^gir	10					12
~^giv	16		10	-7	-10	8	12	-9
~^gla	19							-6
~^glo	-8					7	8
~^goa	-9	18										10
~^god	-10	15	-8				22
~^goe	-16	10	-6	-7			10	15			-6
~^goi		-12						6		20		-12
~^gol		9		-7							8
~^gon		-14	21					-7					-10
~^goo		8							-8	-8	17		-7
~^got	27					-11	-7				-6
~^gov	6	15	-17
~^gra					9		7	-11		-10		14
~^gre	12	12		-7	-10						-9
~^gro	-7	-9	16	15		-8						7
~^gru	-6	11	-7
~^gue	11					6
~^gui		-11	-6						-6		-10	17
~^gut	21	-8	-7
~^guy	13		-8								8
~^gym			7								6
~^had	26					-7				-7			-7
~^hai	28	-8	-9						-12				7
~^hal	24	-12	-14		12		-8	-8	-10
~^ham								-7
~^han	-20	6	-8			7		10		7	13		-8
~^hap	18	16	-14	-7	-10	7			-7				-8
~^har	13	-16		-13
~^has	19					-7
~^hat	15	15			-12	7	-19
~^hay	-10		8	12
~^hea	30	-9	-20						6			-7
~^hec		15				10
~^hed		6	-9		10			-8	13
~^hel		9	22		-8				-7	-6	-10	-13
~^hen	-9	6			11			8
~^her	-19	13		-7		16				-6			6
~^hes	11		-8
~^hia	-12									22
~^hib										20
~^hid	17	-7
~^hig	8							-7
~^him	22	-9		-11		8
~^hin	9								-7
~^hip	12	-7								9	-8
~^his	23										-11		-7
~^hit	6	30	-27	-7
~^hmm	9
~^hoa					12
~^hob	11				-11						12
~^hol		7		-10		-13		-18	-10	24	-10	10
~^hom	22			-8				-7		-6
~^hon	6	-13			6				10
~^hoo	-11		11
~^hop	-7	-16				11					9		9
~^hor	-22	-15	10	18					12
~^hos	-19		21						-7	12
~^hot	27	-7	-12
~^hou	19			-7	-11						-10	-7	13
~^hov		11
~^how	20		-9	8	-6	6
~^hum	-16	19							8
~^hun	-20	13	-11	9							14
~^hur	12
~^hus	10		-8
~^iac	-12						20
~^ice	-15	-13	19							13
~^ide	13	7	10	-9				-18	12		-8		-9
~^idi	-6												13
~^ign	24	-8					-6		-7
~^ill	6	10	-22		20	-11		-17	8		-6
~^ima	30		-12	-8	15	-16							-8
~^imm	-10				7						13
~^imp	14					-6	15				-10		-7
~^ina		-10	-8		-9		-8			39
~^inc	15	-21	8		-8
~^ind	32						-11				-9
~^inf		11
~^inh					8
~^ins		-12			7				-9	-8	-7
~^int			6	8		-9					-8
~^inv			-7	-7	20					11			-8
~^iro	11	-6
~^irr	-8											16
~^isl	15	-7
~^isn	11		7						-9		8
~^iss	8
~^its		8	13	-7		-7		7		-7		-7
~^ive	21
~^jam				9
~^jan	13			-7
~^jar		13				-7
~^job	8						-10				10	-7
~^joi	-16	19	9								7
~^jok	37	-11	-9		-8	-14							7
~^jos	-11		19
~^jud	13	-7			-9	-9						15	14
~^jum		-8	14
~^jun	9		-7							18
~^jur	10	-12	17					7	-8			-8
~^jus	24	-6										-7
~^kar	20	-9	-6
~^kee	29	-25	-10				-6	-7	-12	12	18	-7
~^kep		-10	8		7					-8		6	-8
~^ket	18
~^key	9	-12									16
~^kic		-7			9			27
~^kid	7	14	-9			8
~^kil	-14		12	-7		-6		-12	31
~^kin	-8	10									7	-6
~^kis	10	-12
~^kit	12			9				-12
~^kne									-11	15
~^kno	16	-13	11	-10					9
~^lab		13
~^lac	-9												6
~^lad	9		-21			-8				-8	12
~^lam	-10	11								9
~^lan	-7	19									-6
~^lap	10	7
~^las	13			-7	8							-7
~^lat		12	7	-7	8					-7			7
~^lau	-16							12	10
~^law		17	-15								-9
~^lay	-18	12											17
~^lea	24	-15	-6				-7	-7			15
~^lec	13
~^led	9
~^lef	25	-17	-7			-12
~^leg		-15		-7	-9	-6				-6	-7	23	15
~^lem			-11	8	10
~^len	12		-14			-9							8
~^les	-10	10		12					-9
~^let	-26	19		-10			16	21		-6
~^lev		-21	22		-11	-7	-7		8				17
~^lgt		14
~^lib	7								-8
~^lic	-17		8				8		15
~^lid	6
~^lie			-7						9	-7
~^lif	13		-17	9								-11
~^lig	-15	20		-9				9	-6
~^lik	12	-14	7						6
~^lim	14	10			-17								6
~^lin	27		-14	-7					7
~^lio		-8	10
~^lis	10		-16			-7		-6	11	11
~^lit	19	-6		-12
~^liv	-21	-8			14	-6		25			-7
~^lla									7
~^lma	18	-12				-6
~^loa	6	-10			9								7
~^lob		10	7					8					7
~^loc		6	-6					19	-9	12		-9
~^log	8	-18	9	18
~^lol	29	-8		-8	-7	6					-11
~^lon		10	-7			-7	-7		6
~^loo	16								-12
~^lor	-12	21	-7
~^los	-15	11	-8		9		-7	7		-7	12		13
~^lot	22		-24	9	15	-10			-9
~^lou			-7
~^lov			26		-10					-7			-8
~^low	27	-16								-11		9
~^luc			-12		-10		31				-7
~^lud	8		-17								19
~^lun			-9									8
~^lur	13									7
~^mac							8					9
~^mad	36	-13		-8		-20	-6		7
~^mai	30			-9	-7		-6		-8		-12	10
~^maj		16	-11	-11									11
~^mak		12			-8				-12	7	-13	-8
~^man	13	-12	10			-7							-8
~^mar		-10	6	10		-9	-6		-10	16	-8
~^mas	10	10							-8
~^mat			10	-7	-10	-8		9	-7		17	-8	-6
~^may									-9			-7	10
~^mea		-8	11	-9	11
~^med	14	-16	-10	27		-15
~^mee	6	-10				-7			7
~^meh		-9	-12	18
~^mem				-8	-7					11	13
~^men		7			-8					-7			10
~^mer	20	12			-9				-16	7	-8	-12
~^mes	13				-6				-9	9
~^met									13		6	7
~^mic	9
~^mid				9		-10		-8	-8		-6	18
~^mig	38	-17	-9			6		-7
~^mil	15		-10		-9	10
~^min			8	11	-6				15	-8	-9	-8
~^mis	28	9	-7		-6			-9	-7			-7
~^moa	13	8						-9
~^moc			-10	7
~^mod		7	-9	-8						24		-8
~^mom	12		-7
~^mon		7	-9				-8	-9		14	-8		8
~^moo	-8											9	8
~^mor	23	-6					-8
~^mos	18	-11		11					-7
~^mot	-12	9	-7	-14	9	-9			14		-7		17
~^mou		-21	25	-6
~^mov	-6	-12			-8			15	-10				17
~^mow		9
~^muc	10	-10	12		-6	-7
~^mud				11
~^mug											8
~^mum	-11	24	-16	7		7
~^mus	6			-7							-12		19
~^mut	22		-6
~^mys	-10			17	13	-10	-6	-10		20			-12
~^nac		-13	22
~^nah		-13	22	-8							-7	13
~^nai	-12	6	13
~^nam	-10		-7	-7	-9				-6		24		9
~^nan	17		-10
~^nap		12							-7
~^nar												9
~^nat	19	6	-9						-7	-9
~^nay	-12	-11	49		-8	-7	-6	8	-12	-7	-8	-7	-7
~^nea	13			9
~^nec	16	8	-10
~^nee	14							-10		8	-8	-7
~^neg	-15	-13	41	-6	-10	-8	-8					10
~^nei	-16	-27	22	32						-7	-6	-6
~^nel	-16		23
~^ner		-13	19								13		-9
~^nes	-14	14
~^net	14
~^neu		-19		35						-7
~^nev				-7					13	-6		9	-7
~^new	26		-14		-9	-10		-6					23
~^nex	-8	-14								10	-9	11	16
~^ngl	18			-7
~^nic	8	18		-10	-7	-8	-9		-19		8
~^nig	19	9			-8			-8			-6	-10
~^nin	7	10	-9		-9	14				-8			-10
~^nob	15	-11	-19		9					-8			8
~^nod	-18	26	-9
~^noe	-8	-31	40					14	-13
~^noi	10								8
~^nom		-13	-7	-9	-8	-7			-8		38
~^non	-10	-18	36	21						-9		-14
~^noo	-11	-31	43	-10					-8
~^nop		-22	30	-10								7
~^nor		-11		28
~^nos	18		-13					9
~^not	20	-9	7	7	-7
~^nov		8										-7
~^now	-9					7	9	13				-6	-7
~^nul	-17	-15	7	19					9
~^num	-8	12			-10	-9	11			-12	-9		7
~^nur	7	-8									6
~^nvm								-7	16
~^nye	-16		22
~^oat		10									7
~^obj	-11	10	10	-10				11
~^obl	16		-9		6
~^obs	-27			25
~^obv	24		8	-8				-13	-9
~^oct											8
~^odd	18		-12				7
~^off					-6
~^oft	35	-9							-15			-6
~^oil	-15		20
~^old	19			-7	-7	-7	11			-13	-10	13
~^onc	27	-13		-6		-6						-7
~^one					14			-6
~^oni							-7		6
~^onl	31	-9	-6	8		-16		-7
~^ont	-11	9	-10				8		9
~^oop			17
~^ope	20	-17		-9				29	-14
~^opi			-14	21
~^opp	-20	-21	67	-11					-9	-8			-8
~^opt	17	7	-20
~^ora	-11						14					11
~^orc	7		8
~^ord		-15	-9		28	-7			7	-7	-7
~^ori	7		11
~^oth		7		12		-6		-9
~^oug	11
~^oui	-10	30	-19	-12
~^our	36	-7					-8				-7		-9
~^out		-16		13	-7					7	17		-6
~^ove	-6	12		-10			-7
~^owe	17	-24			-13	9						8
~^owi									12
~^owl	-7		17
~^own	21	-15	-15		-17	-7			9		-8	14
~^oxf	7
~^pac		-18	11	-6						-7	19
~^pad	17							-7
~^pag	21	-8	-15	7
~^pai	-9				7	10	7			-7	-6		-8
~^pal	-12		20			7
~^pan	-9								15
~^pap		-13	8	8					6	-7
~^par	17	-15			-12			-8		11
~^pas	13			8					-10		-6		-7
~^pat		20	-13					-10	10			-9
~^pau	-29						-6			47
~^pay	-8		-9			24				-7		6	13
~^pea	-14	-14		6		7	8		15
~^ped	9		-9
~^pen		11		-6									7
~^peo	16		6	-9				12				-8
~^per			-12			-7			-7	-6	10		22
~^pet		10											8
~^pha	-12							19
~^phi	11	-10
~^pho	17			-10		-8	-7				-7
~^phr	7
~^pia	9		-8
~^pic	7	-22			18		13	-7	-7		-7
~^pie		19	-10			-8
~^pig	-22	15			13
~^pil	-15	8	10		-8	9		-7	6
~^pin	30	-11	-7					-13	10
~^pir	-15	20							7
~^pit						10
~^piz	-12	11		-7							14
~^pla			-8	-8	-10	-10			-6		29		16
~^ple	-12								10			-8
~^plo	11	-7
~^pls	-11		-7		12		11			11	-9	-11		-7
~^plu		17	-20	7	-7			-7	17
~^plz	-13							14
~^poc	7	-6	-7			8
~^poi	14					-7							10
~^pol	9	-11	8	-8	-6			32	-18	-7	-7
~^pon	-11	-11	7		11
~^poo	-7	-9	-10		-11	17	6	-9	20
~^pop	17					10					-8
~^por			7		15	-14
~^pos	8	26	-18	-11	-7					-6	-8		6
~^pot			-8		-7	10							14
~^pou	44	-22	-9
~^pow	-8	-7	13						10			7
~^ppl	21	-10									-8
~^pra							22		-7	-8
~^pre		-12	-16	33						-7
~^pri	33	-26			14			-7		-7	-7
~^pro	6	9		-7	-8				9				24
~^pub		-7		-7							14
~^pud	6
~^pul	7	-11				-6		-10	27
~^pun	14				-10	23		-9	-15		-7	-6	9
~^pup		-7		11							-6
~^pur	-12		-14		33	-13	6			-9
~^pus			-9				8	9
~^put							-6	16		12	-7	-6
~^qua	10
~^que	16		-12		-6			16	-6
~^qui	10					-9	-6		-7		20	-8
~^quo				13				-7	-7		-8
~^rac	10	-12	-12	14					9
~^raf	-10		10				7
~^rag	-10										23
~^rai		13	22	-12	6			-6	-11	-8	-10		-7
~^ran	11	8			-18		14
~^ras		-6	18					-9
~^rat			12	-12			14			-7			-7
~^rea	19
~^reb		10
~^rec	13	-8		21							-10
~^red		-34	33	-11		10		-6
~^ref	7	-7	13	-7		9					-6
~^reg		-11	18			-7
~^rej	-23	-48	58	-15	-7			-6	-10				-10
~^rel	-11					10		12	-9			13
~^rem	28	-10	-18	-11		-9	-7	-11	16		12
~^ren	9		-9		-12				8
~^rep	35	-9	-12	-10	-9			-8		-8		-11	15
~^req	-11	-8	7							14
~^rer		19						-9	13			-10
~^res		17	-15		-14			-8		12	31	-17	-8
~^ret	-32	-16	11	11		7	-10	-8	25		24	-8	-15
~^rev		-18	30	-11	-6						-7		-8
~^rew	18		-9						-14	7
~^rhy	6
~^ric					-13	17							7
~^rid		-8						8	10	-9
~^rig	-15		-9		9			13				11
~^rin	-6		-7		19	-6
~^rip		8			-11			-10	25
~^riv	8
~^roa			-6						9	-6
~^rob			-9		8	8						12
~^rol	12	-11	-12		-14	-10	52		-9	-13		-7
~^roo		13	-13		-7		7				-6	11
~^ros		-10			-7						17	9
~^rot		12			-7	6	-8		-9		-8
~^rou	7	14	-24	12	-10				-7
~^row	9								7
~^rub	-9	17		9								-8
~^rud	15	-13	10
~^rui					-7					10
~^rul			-8									11	19
~^rum	19	-9
~^run	14	10	-12	-7	-12		-7	9	13		-7
~^rus			9
~^sab										19
~^sad	29	-8	-8									-6
~^saf		-7	8	8	-10	-10		11
~^sai	7
~^sak	-11		6	12
~^sal		-19		9				6	-6			12
~^sam	18		-18						10	-6		-8	-6
~^san	19	-7	-7		-12		9			-6
~^sat	10	-12		-7				10			-8	8
~^sau	20	-9		11			-8					-11
~^sav	39			-7	-23
~^saw	7	-7	8
~^say	11	13		-9		-7					-7	12
~^sca		11									10
~^sch	19								-7
~^sco	22	7		-6				-8
~^scr		9			-8	-7	-7		16		-9	-7	-7
~^scu								-7	11
~^sea					-10	-8	-14	-7		6	11		-8
~^sec	34			-9	-9					-6	-8
~^see	27	-12	-6	-8					-7
~^sel			-11	-8	12	-11						12
~^sem	11											8
~^sen		-10			-9	14		13	13	-6		-10
~^sep	-23		11										20
~^ser		9	-7						-13		15
~^set			-13		-6				-8	17	-9
~^sev					16			-9	-8		-7		11
~^sha	-12						14	-9		-11	10	-7	14
~^she				-9	14						-11
~^shi	14	10					-7		-9		-8	-13
~^sho	26	8	-10	-8	14	-7					-8
~^shr		-22		23				-14	14
~^shu		17	-16		-8						15
~^sic		-8		15						21	-12	-9
~^sid		11	-7	16	-11		11		-8		-10		-8
~^sig		31	-7	-10	-8	-9			-8	27	-19
~^sil	22		-12	-12				6
~^sim	10	-9	-6										12
~^sin		18		-7	10						-7
~^sir			-9		18
~^sis	30	-9											-11
~^sit			-18	37		-8		-7	-6		-10
~^six	20	-19	-20			15	31		-7	-10		-8
~^siz	7						7		-8
~^ski	21	-14	-12		-12				9	15	-8
~^sla	-16	17	-10		8					8
~^sle		15	7	-11	-8		-7			17	-7
~^sli	-6		-14			26
~^slo	48	-11		-19		10			-6			-21
~^slu	10
~^sma		16		-8
~^sme	9											6
~^smi	-14	21
~^smo	28											-12
~^smu					12	-6
~^sna	-6				28	-17	9
~^sne	-15		10									9
~^sno	24	-16	-8		-7					23	-16
~^sob	-11	-18	29
~^soc	22										-9
~^sof	-11	10
~^sol	-24	32		-7	7	-8		-6
~^som	35		-6					-8			7		-7
~^son		-9										8
~^soo	-12		21
~^sor			6					-10	8
~^sou	11	-17	18	-6				-7				-6
~^soz	-10	-9	12					-6	18
~^spa				-6		-8			14	-7	-7	11
~^spe	25			-9	6			-7	-7	-7	-8		-6
~^spi	7		-14		-7	-7	22		13		-9		-6
~^spl					19	-7							-7
~^spo		-10		-10	-8	15		-10
~^spr	14	-8	-9						8		-8	7
~^squ	-13		12			8
~^sry	13	12
~^sta			-7	11				8	-9	12		14
~^ste	28	-13	7		-13	-9	-12			11	-8	-7	8
~^sti	21			-8					-6			-8
~^sto	22		-9		10				-11			-12
~^str	11	-14		-10			-7		12		11	-8
~^stu	37		-12	-7		-6				-6			-10
~^sty	7	-6	6
~^sub	-6	-24			-10	-8		14				-9	30
~^suc	10		-15						-9		13
~^sud					6
~^suf	14								8
~^sug	6								-6				11
~^sui	21											-11
~^sul	14
~^sum		-18			-7	18	9				-7
~^sun		7								-7		7	13
~^sup		40		-13	-9				-7	-7		-6
~^sur	19		-10	6		-8		-8	-6
~^sus						-7		-6		16
~^swa	-13			16	11	-11
~^swe	8	11	-8					14			-8
~^swi	-13		16	13			-6			13	-7
~^swo		8	-12	7		10
~^sym	10
~^syn						6	-6						7
~^sys			-9						8
~^tab	11	-7		-7			11	-10	10	-9		-7
~^tac	11	-6	-8						14
~^tak	-7	-11	-9	9	7				9
~^tal	8	11	11			-12			-12	-7
~^tan	-20	24
~^tar	-7												9
~^tax	-10		17	-11	7			-8	11		-11
~^tbh											13
~^tea			10	-11	-8		-6	-8				10
~^tec	14	6
~^tee			-13						16
~^tel	12		-8	-7	7					-6
~^tem	19	-8	-13	-12						27
~^ten	9	-11		-16	10	16	9	-8	-9	-7	-8	-8	11
~^ter	16	10		-10			-7
~^tes	26		-9	-6		7	-7
~^tex	12
~^tha	9
~^the	13
~^thi	6								7
~^tho	27	10		-8	-7	-17		-12
~^thr	9	7		-7			15
~^thu		19	21		-9	-6	-7	-12	-8	-9	-8		-11
~^thx	12	-11
~^tic		24	-24	15			-8
~^tid		9
~^tie	-7		-11								-6		29
~^til	11		-16				-9	-7	-10	38	-8	-8	-6
~^tim			-9	6	-7			7
~^tin	-22	15						18
~^tip	-15	-7			-11	18	12				10
~^tit	19	-9	-7			7			-8				8
~^tld	15	-10	-7										9
~^tmr	13	-7								9
~^toa	22						7					-14	-16
~^tod	18	-6	-10	-8						11		-9
~^tol	14		-11	-7	12				-7				8
~^tom	27			-10		-6				7
~^ton	23	-15	-13						15		-7
~^too	16	-13	9	14				-10	-12		8	-8
~^top	31	-10	-17	-12	-7	12		7		-12
~^tor	8		9	8					-8			7
~^tos	-6	-12	-7		-17	11	34
~^tot	8		14		-10					10	-7
~^tou	29	-8	-12					11	-11
~^tow	19	-9	-11	-7			-7	-8	6	-7	13
~^tra	12							-7	-9		-6
~^tre	-10	9	11		10		-7			-7
~^tri	39	-12	-10				-10				-8	-8
~^tro	-7		9			8		-14	14			-6	-8
~^tru	10	10	-10				-8			-7	-7	17	-6
~^try				-9
~^tue			-10			10
~^tun					7						7
~^tur				-9	-11	-7	12		-8		-8	15
~^twe	6		11			12	-7	-7			-6
~^twi			9	-8			-6		8			7
~^two	12	-8			9			-9	-7
~^typ	22								-12	-6
~^ugh	16											-17
~^ugl		11	-7
~^umb	-7								11
~^una	12
~^unb								12
~^unc	-7	8	-13	-9		14	8						7
~^und	8	8			-13		-10		-8			10
~^une		-8									7
~^unf	-7	-7	15
~^uni	12	-9	-8								27
~^unl	-10											7
~^unp			-6						21				-6
~^unr	10		-10								17	-9
~^uns		-14		-6				-9	25				11
~^unt		-8		-11					-6	39	-11	-11
~^upd		7	-10							18	-9
~^uph	-12											17
~^upo	-8										7
~^ups		-9		8					17
~^urg	-8		9
~^urn	-14	-9	15					21	-9
~^use	29			-11					-16		-8	-6
~^usi	20					-10						-6	12
~^usu	25		-16
~^utc													8
~^vac											7
~^vag		-7	10
~^val	9		-12
~^van	8				8		-8
~^veg	8	-6
~^veh												6
~^ven			7
~^ver	12		-9	-6							-8
~^vet	-9		17
~^vic	7		9
~^vie			-12	14		7
~^vil		10											7
~^vin	-13		10						8
~^vis												8
~^voi	-7		8				-8	-11				11
~^vol	-9		13
~^vot		8	8					21	-9
~^vul				6
~^wag	-6	19	-12			12
~^wai	11	-12		7	11		-19	6			-6
~^wak					9					9
~^wal	12	-16			7		-7	-8	-7	-7		14	-6
~^wan	13						-6	-8				-11	-7
~^war	26	-9							-6	12	-9
~^was	21			-7	-8							9
~^wat	57	-42	-41	-15	-8				-8			-7
~^wav	-12	10				8
~^way	10	-8		8								-10
~^wea	22	-13	-12										11
~^wed	-9		13							12
~^wee	12		-15							10			9
~^wei	14
~^wel	17	8								-7	-7		-6
~^wen	36	-12		-8	-10	-6				-6	-7
~^wer	27	-7	-6
~^wet			16	-15
~^wha	31	-9	-9
~^whe	33	-9			-8
~^whi				8	8		-12				-9	-7
~^who	35	-6		-7									6
~^why	27	14	-11	-10					-10
~^wid	11							-7	18
~^wif	34	-10	-12						-10		-7
~^wig	-7						8					7
~^wik	25		-8	-7
~^wil	19	-7		-11	7						-6	-9	-6
~^win		10	-8			-10
~^wip						9
~^wir		-10	8		-7	13
~^wis	28	-9				-8		-14	-7	-7
~^wit			6						11
~^wiz			12
~^wks										8
~^wob	6
~^wok	-10	10	7
~^won					-11				9		19
~^woo	20	13	-7								-7
~^wor	22										-8
~^wou	15	-10
~^wow	24		-7									-6
~^wra			8		14	-6
~^wre	-8	15
~^wri		-12	10		-7				12
~^wro	17				-7
~^wud	28	-6					-7	-10
~^yan	-13							-13	31
~^yea		41	-22	-11	-8		-9			-13		-7
~^yee							6
~^yeh	-16	21	-7
~^yep		23	-16	-7								12
~^yes		51	-12
~^yet	39		-22					-7				-10
~^yoi	-14				11				9
~^yol								10
~^zer			-12	12									11
~^zoo									9
~aban	-12					-8		-8	27		13
~abba	-11	13	-6							19
~abbi	-20	8	-7		22
~abbl													6
~abil	-9						8
~able		11			-8							7
~ably		-10		-7				10	-7		8
~aboa		12	-6
~abor	-18							-10	27
~abou	24		-9					-7
~abov			7					8
~abs$	18	7	-8
~abse		-12		12	-7					32	-10		-11
~abso		-8	15	-12
~abst	-9	-8	-22	68		-7			-8	-9	-7
~abt$		11
~aby$	-15		7		-9		13			23	-9		-7
~acce			6			18				-6
~acci			10					-7	10
~acco	-25	18		-9	13						14
~accu												12
~ace$	-8	-12		10			-7						12
~acen	-10		12
~aces	13	7	-12
~acet	-19	24	-7	-8
~ach$		-14	-16			7	-6		-7			12	27
~ache	15	13	-8
~achi							8					8
~achm	13
~acid	-11		7						12
~acin	23	-9	-10
~ack$	9		8					-9	8	8
~ackb	-13	-12	24	-9					6
~ackd		14	-6
~acke	8	16							-6	-14
~acki	-34	49	-18	-7					-8	-6	14
~ackl		-8	15
~acks	-7	13
~acle	-11						14					11
~acon	17						-7
~acqu	-12		12		24	-7							-8
~acro	8
~act$	29		-16			-15		-9	11
~acta	-12						20
~acte	-17	10	-7	-6	-7				11		8	8	15
~acti			-8					-9		34	-11
~actl			6			11			-8
~acts			12
~actu											11
~actv	-13									30
~acy$								12
~adam					7
~add$	-21	11	8		18	-11					-7		12
~adde		9	-7
~addi	-7	13										-6	12
~addr	20
~ade$	16		12		-7	-16	-7
~ader		-9				16
~ades	8				7
~adfu													6
~adge	-8	17	-13								19
~adic												8
~adie								11
~adin	19		-7			6		-8				-11	-9
~adit	-8	-9					9
~adja	-10		12
~adjo					7
~adli												7	15
~adly	20	-11										-6
~admi	22	-7	11									-8
~adn$	13	-8		9
~adop	-10	26	-16		8	-6			-7
~ador	-8		7
~adox	-7										9
~ads$	20	-21	-8						7	-9	17
~adsh	14
~adva	-6		13
~advi	18		-14						-8
~advo	10
~ady$	12	-10		-7				15					-7
~afe$	8				-9		6	11
~affi	-14	27	-14	-6						-7		14
~affl	-10		10				7
~affo	17	11
~afk$										26
~afle	15	-6
~afra		-9	12
~aft$			-10	-7					15		-6	-6
~afte		6		-10		-8		-7
~afti	8	14	-8			6		-9	-7
~afts	-7							9			8
~agai	10	-6	29
~age$	14				-8		-10		-7	6
~aged		-7		12
~agem	13
~agen	-23	-9	25						18
~ageq	-10										23
~ages	18	-8	-7		-10	11				-6
~agge	19					-6
~aggi					9
~aggl					10
~agia	-24	-9	34
~agic		-10	12
~agin	19	-23	21	-12		-6			-8				-7
~ago$	29		-11		-12			-8
~agon	-18	26
~agra	17		7								-7
~agre	9	17		-8	-8							-8
~ags$	11
~ague		-11
~ahea		-8		8
~aid$	18	-7				10
~aide			6
~aigh								17			8
~aign	11
~aiku		-6											9
~ail$	-11	9	10	-13	11		-8		-9			11
~aila	15	-10	-6									8
~aile		-7	11		8	-6							9
~aili	16
~ails		-21	9			-6						16
~aim$			-13									15
~aime	7												7
~aims	17											-16
~ain$				27							-11
~aine	15	17	-16	-15				11	-7		-7
~aini		-9	-12	25		10			-7	-8	-7
~ains	14	-8	23
~aint		14				-6					-7	11
~air$	9	7	-17	-8		-7	13	-15			-8
~airs		10
~airy						11
~aise	-7	12	9						-8
~aisi					8
~aisn	-17		27
~ait$	12		-10			7	-10				-8	-8
~aith					7
~aiti		-11	9		10
~ajor		11	-10	-10									11
~ake$	-13						7
~aked								10
~aken	-9					-9		18	9
~aker	6		8
~akes	7		-7		8			-7			-16	9
~akfa	16							-7
~akin		-12			-7		7	-8		13		-13
~aks$	-18		11
~aky$												8
~alad	7
~alan	19		-8		11	-7		-11				6
~alar	10		-12	14								-7
~alas												8
~alat	8
~ale$							7					7
~alea	-12						20
~aled										7		-6	11
~alen	8
~ales	-7	-12			10						8	8
~alf$		-9	-10	11	12			-6			-6
~alid	6											9
~alis									7		8
~alit	14			-6
~alk$	10	16	11	-7		-7			-12
~alke		10	-7
~alki	-26			9				11				11
~alks											7	7
~all$	11	9
~alle		-16			6	8		-7
~alli	-10	-19	15	-6				8	16			6
~allo				8	-7			20	-8			11
~alls	9	-13	-9									21
~ally		8		9					-8		-7		7
~alm$	20	-8	-9	-10		8
~almo	7
~alms						7		10
~alon		-13				7			9
~alou	8
~alre	8	-9						-9	16
~als$									6				6
~alse		-9										20
~also	25		-17	-6	-8							14
~alt$		-7											7
~alth	-6					7
~alti	-13		13			11
~alto	-13										17
~alua					10	-9						7
~alue	9	10	-11
~alut								10
~alve	8								-13			9
~alwa	13	-10									10
~aly$	-25	23	12
~alys	19									-6
~ama$				8
~amag						12
~amas		9				-9
~amat	14	-8
~ambi		7	-11							9
~ambl	22	-12	-7				7			-6
~ame$	7		-6	-9				-6			35
~amed									11
~amel	-12	7			13
~amen	-11	17	-9	-8						-7			23
~amer	32	-6									-7
~ames	13	-10									11
~amil		19			-15						7
~amin	9		12
~amma	20							-7
~amme										10
~amon			22	-12				-8
~amou	22				-11	12		-11
~amp$		13	18	-8							-6	-9
~ampa	6
~ampe	-15		12
~ampl	22		-7		-9	9
~amps		9	-9	8
~ams$	-9		10					-8		11
~amst								-6
~anag	-17			18								7
~anal	15								7	-6
~ance	6	-15	7	-7	8	-6		-10	21				-9
~anch	13
~anci	15			-9
~ancy										13
~and$			6
~anda	9				8
~andb									-9	7
~andc	-9
~ande	-17	7	8	-7	-8	6				7
~andf	8
~andi				8				-8			11		-6
~andl	10									7	-8
~andm		-9	10		-9		12					13
~ando	-11	-8				-9	13		23		10
~ands	-11		-6	7				19	-8		-8	11
~andu	-20	-11	30
~andw	7
~ane$	-12		-7	18
~aned	-15		18
~anen				-7							25
~anfe	-8					11
~ang$	9	-10		-8		-14				11		6
~ange			12								-7	-6
~angi		8	-10						-6		12
~angs	-21	17										15
~angu	15	-11
~anic	14
~anie		7	-8
~anim								7
~anin		-10		18					7			-6
~ank$		-12	-6	36				-7		-10
~anke	-8	-14	27	-10
~anki	-9							-8	22
~ankr	-9		15
~anks		-9	9
~anna	12
~anne	17	-22											7
~anni		-8				9			16		-6
~anno	21	-9		-13	-14	8
~annu			-7						14		8
~ano$			8
~anot		-7	22	-10	16					-9			-6
~ans$	25	-7		-9	-7				-6		-19	9	7
~ansf			-6		-7							16
~ansi			7
~ansm	18		-15
~anst	-20	-9	34
~answ		-11		10				-9				20
~ant$	7	7	-8		-6								-8
~anta	23				-10	-6
~ante			11
~anti	-11	-32	44	-14	11	-6				-11
~antl	-16										7	18
~antr	21	-10
~ants	13		-10			-6	6	-7				-13
~anua	13
~anwh	-28				15	16	15
~any$	13	-19	10	-10		-9					8
~anyb	10
~anym	-19								11		17
~anyo	18		-12	-7					12
~anyt	16	6							-9
~aoke	20	-9	-6
~aos$	14
~apar	15
~ape$		14	-7
~aper		-17	7	14	-7			8		-7
~aph$	7		11	-7
~aphs	7
~apit		11
~apja	15		-9
~apol	15	-12
~appa		7	-8
~appe	24	-14			-9						-10		6
~appi					20	-8			-14	9
~appl		6							-9		9	7
~appo	-14		12				15
~appr	-8	21	19	-10			-6	-9		-7	-7	-8	-7
~appy	10	24	-14	-7	-10	8	-7	-8	-10	-8	7		-7
~apri	17					-7
~apro	-30	41	-16	-21
~aps$		16	-13		-7								8
~apse		16	-10
~apt$					6
~apto	12
~apy$	-8				15
~ara$	14		-9
~arac	-11										14	12
~arad	-11		14								7
~arag	19		6	-6							-8
~aral	16
~arao	20	-9	-6
~arat	-23	-6	13			8							12
~arav	-6						11
~arbe			-11						15
~arbo		7								8
~arce	-10											13
~arch	25	-12									-8
~ard$	16		11	-9				-11
~arde				-15	6				12			-8
~ardi		9	8
~ardl						-10		18
~ards		11	-11	14					-6			-7
~are$			-16	8		8	-7
~ared	23		-10			-6						-11
~aref	9							8
~arel		12	11	-9				-8
~aren					-9			-8	13
~arer	40	-17	-10	-8	-11	-9				-9
~ares	13
~arew	-9										14
~arf$	8
~arge		-19	-8		19							10
~argi											8
~argu	27	-7	-21	-6							7
~aria	18	-10	-9
~arie	13
~aril	-12									22	-6
~arin	11	8			-6			7	-8
~aris	10	-9
~arit	12	-9				7
~ark$	-12	8		9	-11	-9	-7	-6	-8	30	-8	-7
~arke	18	-17			25	-8			-11	-6	-6
~arki				7				7
~arks		-6				-11	7					9
~arli		13	11	-7		-6						-7
~arly	12	-6	7					-8	-7
~arm$		20		-10				-8	8		-9
~arme	11	-7
~arms	11
~arn$	11	-8	-6						8		9
~arne	-17			7		11
~arni	22					-9
~arns	-7												18
~arpe	9
~arra					8				11
~arri		12			-9			-7		11	-10
~arro	27		-10				-8
~arry	11	-13						7
~ars$	15	9	-18								12		10
~arsa								9
~arsh			9
~art$	22	-11	-9			-6			10	-8
~arte	37		-7					-16		-8
~arth	-14	17	-8							6
~arti			-11		-8			10	-10	23
~artn						6
~arts			9		-7	8		11	-11	8			-11
~artu	14
~arty	16		-7
~arve		7	-10							14		8
~ary$				8	-7	12			-7	7	-6		-7
~asan	11	-7	-10				10
~asco													8
~ase$	-11									6
~ased		13		-7
~ases					12				9			-12
~ash$	25	11	-17	6	-12				-14	-6
~asha									12
~ashe	13			-9
~ashi	-24	16	-9		15						13
~asin				12	10
~ask$	35		-20					9				-8
~aske	23		-25		12	-8		-8
~aski	20		-7	-7
~asks	19	-13
~asle		-7				8	9
~asn$	34		-12	-8				-16
~asnt	7						8
~ason				-8							-8	7
~ass$		10		9	-7			-9					-6
~assa	-8	17
~asse	24	21	-22	-13		-13	-7			-8	-7
~assi	-12	-20	16	16		6				11		-9
~assu	6	10				-7
~ast$	14	9				-7						-8
~asta	-17	12	6								11
~aste		-9	-13					8	13	6
~asti	-8		7	10					10
~astl	-10											11
~astr							9
~asts							13					-6	9
~asur	-25	21					-9		15		10		-7
~asy$	9	-7				12			-8			6
~ata$									9
~atan		-10	13
~atch	11			-9	-15	11		-7		-8	8	-9
~ate$		12	-10
~ated	10	-11		-6	7				-8
~ateg					7
~atel	-28	10	15		7
~atem	-16											22
~aten			6						16
~ater	-8	-8	6	-7	13						-7		7
~ates	-21		23	9	-6								7
~atev	8	-8	-8		10
~ath$	-7						11
~athe		17	-12	-9				6				-9	-6
~aths	7	-10		7
~atic		-6								13
~atie	17							-7				-8
~atin	22						-6	6			-8	-11
~atio									-13	9
~ativ	-17	15	21	-15	-10	-8				-10	-7	11
~atly	8
~atm$	6
~atma									9
~ato$	12
~atoe	17	-8	7
~ator	9	-21		19
~ats$	17		7	-15	-12		-8	-7	-8			7
~atta						11			8
~atte	23		-7			-6		-8				-9
~atti	23	-7							-16
~attl		-18					23
~atul	18
~atur		20	-7	-8	-8			9	-11	-8	-11		8
~atus	-16	-12	13	-10			-8			38
~atut		10	-8
~auct	-9											7
~audi	15
~augh		7							7
~augu	17										-7
~ault	-16								10		14
~aunc	-16							17
~aunt		-9				7
~ausa	12	-9		12			-8
~ause				-11		7		-8		15			-7
~ausi	-11									18
~aust	8		-8									-9
~auth	9	-8							7
~auti			13								9
~auto	30	-11							-6	-9
~avai	9	-9	-10		12							8
~avan	-6						11
~ave$	17
~aved						7
~avei	-15										17
~avel										8	-8	13
~aven	16		-26	8		-9					8	-8
~aver	22
~aves											-8	12
~avin		-10	14	8		-12	-7			-10		10	-6
~avoi		16
~avor	-8	26	-8	-7		-8
~avou		27	-7	-10	-6						-7
~avuo	-12	17
~avy$	7							-11	15
~awai	12		-7				11
~awar						7				9
~away	9		-17	-8						22			-6
~awbr			8
~awe$	-6									7
~awfu		-8	9			6						9
~awin	15	-7	9					-11				-9
~awkw	19											-9
~awl$	-6								18
~awn$	-14		-8					-12	36			-8
~aws$	-8	11	-7	8						7
~awye	31			-9									-6
~axe$	-21	13	-8						23
~axed	12								-7
~axes	9	8	-9
~axin	-11							-6	21
~ayab	13
~aybe	17							-6
~ayda						7
~aye$	-9	45	-12		-8	-9	-7	-7	-8	-7	-8	-6	-7
~ayed	13	6	-8			-6						6
~ayer	-12	-10		-8	-10	-8			-8		28		24
~ayes		22	-24	-7				11	-10
~ayin	18	-13	-26	10	-14	17		-6	-7		10
~ayli	-14	13
~ayme	-11				11							11
~ays$	12	-7		-9	-7	-8			-15			9	16
~aysa			11
~babl	10
~baby	-16		6		-9		12	8	-7	22	-9		-7
~back		24	-8	-6	-8			-7	8	8			-7
~bad$	7	-9	12	-14				-6	10				-9
~badg	-8	17	-13								19
~badl			9
~bag$					18		-6
~bage	-14		11
~bags	7
~bake								9
~bala	20		-14		11	-7		-11				6
~ball			15		-7		-7	23	-10
~ban$	-10												21
~band	-19		10			-11		-14	31		9
~bang	-28	20	-8									23
~bank	18			-7					-18
~bar$	-12		16
~barb	10		-10						14
~bare		17						-8
~bark					10
~barn	8								11
~barr	17	-9						-6	10
~base			8						-6
~bask		-7	-7		14			-6	12
~bate		-7	-6	10				7
~bath	18	-9	-6						-7
~bati										19
~batt	19	-13
~bbat										19
~bbed	14
~bber		14	-7									-7
~bbie	-6							11
~bbin	-18				23
~bble	-14				14
~bbli	15
~bby$		11	13		-12						8
~bbyi	15		-6										9
~beac	10
~bean								9
~bear	19		-12								-6
~beat		-13	-7				-6		15			9
~beau			14
~beca	-9		10	-9	7			-6
~beco	-24	15	-8			8				10		7
~becu	-7	12	-14						14
~bed$	39	-10	-9						-6			-8
~bedt	10
~beek	-6	7		7
~been	10		-12							-6	7		-8
~bees	13	-8	8									-8
~befo				-6	8	-7
~beg$	-10		12						11
~begi	-13	-14	12					33	-12
~begu	13							-9
~beha	-6						14
~behi		19	-11						6
~bein						7		-8					-8
~beli			-18									11
~bell		14							-11
~belo	-11	-6	8									10
~benc	-14			-6	-7		12			22	-6
~bene	-16		12	6
~ber$	8	22	6	-7	-6	-14				-8		-12
~bera	12		6			-7
~bere	-9	-8	17										10
~beri	21	-12
~bern										20
~berr		-8	11							7	-8
~bers	12	-12	-20							8	12
~bes$	-15						15					14
~besi									-6
~best			8		-8	16		-16		11
~bet$					-7	28			-7
~bett			-9	17				-7	10
~betw	12	7	-11						-9				8
~beyo									11
~bidd	13	-11
~bie$	6
~bies					-8			10					13
~big$		19		-9									-7
~bigg	14
~bigu	12
~bike	14
~bili	-10		8				8
~bill		-15	-13										22
~bin$	-6	-14	25	-9				-12	16
~bind													10
~bing	-16	18	6	-12	18						-6	-8
~binn								-7	17
~bins	8				8								-8
~birt					7								7
~bisc	-6	10	6
~bit$	6				12		-8	-8		14	-9	-9
~bite						-6						7	10
~bitt													10
~bjec	-7	7	6					9
~blac	-11	-18	31	-10
~blam	21
~blan	-13	-35	-11	52							-6
~ble$		11	-15	-9
~bled			6						12
~blem	6
~bles		12	12	-7					-10
~blic											12
~blig	15	-9			6
~blin	11		-8				11
~blis	6		-7		8								9
~bloc		8
~blow	-20	7			12		14	7
~blue								14
~bly$				-7				9	-7
~bmis	-12	-7	12					-9	17				6
~bmit	-21		-8		-8			20				-7	33
~boar		21		-9			-8	-8
~boat	-9	-6	-9				9	21	-6
~body	10
~boil	-13	7	7	7
~bold								9
~bone	-11						29
~bonu			7
~book		12		-6	-10					-13	-8		21
~boot	-8							8			19
~born									9
~borr						15
~bort	-18							-10	27
~boss	12	-7			15
~bot$		-8	-8	-8			17	10
~both	9		-7	21
~bott		18	-9						9
~boug	30				-13
~boun						12					8
~bour	15			-6
~bout	25		-9					-7	-6
~bove			7					8
~bowi	-20								8		25
~bowl		-14	11
~box$		-9		17				15	-11
~boxe		-7	10							9
~brac	9
~brai	16	11	-18
~brak		-7	10						-8	8
~bran						12
~brar									-8
~brb$	33	-14	-11				-10
~brea	-7					-10			-6	10		13
~brel	-7								11
~brev		13	-9
~brew	19
~brib	9		13	-8		9						-10
~brid		-8	12									9
~brie	14	11	-6									-12
~brin	-20		12					23	-11				10
~broa		-7								13
~brok								-6			6
~brot		8
~brou		-14	-6	13				7
~brow	18				8				-10
~brua	13										-7
~bscr	7
~bsen		-12		12	-7					32	-10		-11
~bser	13
~bsid				10
~bsol		-8	15	-12
~bsta			-16	43	-8	-8			-8	-9	-7
~bste	-16		-20	42					-6	-6
~bsti	-25	-15	9	34
~bts$						7
~btw$		11
~budg		8			10
~buff	-8			14
~bug$			-8			9
~buil	12	-7		11
~bull	20
~bung	-19		12		-12	25
~bunt	9
~burd						7
~buri	-9	-7		9					14
~burn			12		10				-14
~burs	-8		9
~bury	10	-16						-8	20
~bus$	9	7	-12							-9
~busi									-7
~busy					13
~but$									-8
~bute	14					-6
~buti													7
~butt	34	-7	-8				-22			7
~buy$	25		-7		26	-16			-7			-9
~buyi	-11				34	-7
~buys	13				-7
~bvio	16			-7
~bvs$	13		9					-9
~bye$	9	-14	-11			-12	-9		-6	-13	30
~byin	17		-7		8	-9
~cade	12	-6	11
~cake		-11	-11	-6	-7	8			15		-6	10
~cal$	6			-6	-8					15
~cale			8
~call			-18		-8			13			-7	17
~calm	22	-8	-8	-10
~cam$												10
~came	16							-8
~camp										6
~can$	10					-6		-7
~cana									7
~canc	-11						-6	-12	33		9
~cand	32	-11							-8
~cann					-13	13			14
~cano	-14		18
~cant	10	12		-8	-23							12
~cap$					7
~capi		11
~caps	-7	11			-7								10
~capt	-11	13				6
~car$		14	9							-8
~cara	-6						11
~card		7	14	-7
~care			-19	19							8
~carf	9
~carp	22											-10
~carr	8		-11				-8	7
~cart					14	-9			10
~case	7			-7								11
~cash	12	-6	-8						-9	-6	15
~cass	8
~cast	-30	8	13	16	-8	-7	17		-8	-7		-7
~cat$	11		-7						-9
~catc	14			-11	-10	23			-8	-6
~cate	25	-7	-10						7	9		-9
~cati		-17	21							7
~caug	7
~caus				-9		8	7	-7			-7
~cave					9
~ccep			6			18				-6
~ccid			10					-7	10
~ccor	-30	19										7
~ccou		-10			13						15
~ccus												12
~ceas	-12									9	14		-9
~ced$	7	7
~cede												17
~cedu							10			9
~ceed	-8							6
~ceip	7				11
~ceiv	9	-16	-10	13	-11	9							8
~cel$	-7							-8	10			8
~cell			-16	-18				-6	31
~cely		16	-9
~cenc	-11		8						11
~cens			7			8
~cent	14	-7				-7							13
~cept		10		-11		15			-11	-7	9		-9
~cer$	12		7									-7
~cern		13	7
~cert	7
~ces$	17	14	-29	-7	-7		16		-10	-12	-7
~cess	22		-6		7			-6	-7			-16
~cet$	-19	24	-7	-8
~chac					14	-8
~chai	-13									9		8
~chal	-17	24
~cham		-8	16
~chan			24						-12		-7	-7
~chao	14
~char	7	-13			9				-12		7	14
~chas					32	-8
~chat	17	-9	-8					11
~che$	13
~chea	-15											14
~chec	31	-11		-10	6	-7	11				-9	-16
~ched	26		7							-10
~chee	8	21						-7		-8
~chem					7				7
~chen	9									6
~cher	-6	13			-9	15
~ches	9	9								-9			6
~chev	12		-7										8
~chew	16							-6
~chfo			6
~chic					8							-7
~chie	15		7	7				-8	-8
~chil			-11								17	-10
~chin	-19		27	-13		-7	7	10		-6	-7
~chip		-9							7		18
~chiv	26	-8
~chme	13
~chni	7	7
~choc	7			9								-7
~choi			6	8
~choo	8	7	-7	15			9		-11			-9
~chpa	-7							14
~chri	6											-7
~chse					9
~chuc	-28	-9				7	27	-7			-7		6
~chur					6
~chut		7	-8						10
~cial	9	-17	-13	22		-9			-13		-6		18
~ciat	-13		10						11
~cida	-16											21
~cide		-14		11	-8		7	-8	10		-7	11
~cidi	22	-8	-9
~cien	15		-16	11					-7
~ciet	11
~cifi	-7											11
~cil$	18		-8
~cils								8
~cind	-20							-7	27
~cing			-12			6		9					13
~ciou	13					-6
~cipa										8	8
~cipl	-13		-7	18
~circ		-7	9
~cise									6		7
~cisi	-6	-8	-10	10				11	-8			17
~cite	15											-8
~citi	12		-11								10
~city	6									7
~civi	6				13
~ckba	-19	-10	29	-8
~ckbe			-9						9
~cked	8		-15					6
~cken		8			8							-7
~cker	13		-7		6			7		-14
~cket	16	-10	-10			6	-11	-11			-9		16
~ckin	-19	26		-15	7			12	-14	-10	10	-14
~ckle						16
~ckli			10
~cklo	13	-7
~ckly	-8	7
~ckon	21	-7	-8
~ckou			7		10	-8
~cks$	28	-9				-8			-10	-6	-12
~ckst	10
~ckta		12										-6
~cky$	14		-10				14
~clai			-7									14
~clar	-7		-12	14	-7			11
~clas	22
~clau	11		6	-8		6
~cle$	-16						16					20
~clea	-6	25			-7				14	-8	-10
~cler									7
~clev			10			-10
~clie			7
~clim	-12	21		-9
~clin	-19	-13	25	7
~cloc	9		-12				8				10
~clos	14	-8	-8	-7	-10		-6		13	-7
~club	30		-14
~clud	6	-17	8									9
~clue				9							-8
~clus	10
~cmon	10						8	-7
~coac	-6									9
~coal	6		9		-11
~coat	25							-6	-7
~cock	-6					6						6
~code	-8											15
~coff	17	-7	8	-17					9
~coin	12	-6
~cola	7			9								-7
~cold	8	-18	22	-6								-8
~coll	7	10	-12	7	7		-8	6	-7	-7
~colo	10	7	-10
~colu	-19	6	14	9
~come	23			-10
~comf				7
~comi	-14	15		7	14	9				-12	9	-8
~comm	14	-11	-16	-6				26	-14	6		-7
~comp		-6	13	-12		-7						9
~con$	22	-15	11				-8
~conc		27		-10	-9				-8
~cond	13			-7
~cone		8	-8
~conf	19		-8	13								-14
~cong	19
~conn						17
~cono		15			-8
~cons		7	-10									-7
~cont	-10	-14	17	7		-7				-6		9	-6
~conv		13	-10	8
~cook	13							9
~cool		11	-6
~cope	9
~cord	-20	19	12	7		-9
~core	10	8	-7
~cori		-6	7
~corn			-12	11	15
~corr	18			-9	-6				-12			6	-7
~cost						-7			-9				25
~coug						15
~coul	22	8	-9	-9					-10		-8
~coun												11
~coup	-10				11
~cour	-12				10		8		-8			6
~cous	12
~cove		9	-13					-6	-9	12
~cowa		-11	-8	17
~cqui	-14		12		24	-7							-8
~crac	11
~crap		19	-13					-9	13
~cras	22
~crat	-25		14						18
~crea				7
~cred	12				-10	11
~cree	20	-7								11
~cret	11	7
~crib	14
~cric	15								-8
~crie	13
~cris	16
~crit	14
~crol	14
~cron					8
~croo	-10		6
~cros		9									8
~crow	9	13	-10
~crub	-10			7					8
~crue	8
~cry$		13			-11							10
~cta$	-17						20					7
~ctat	16	-11		8					-13
~cted	-12	12		-9	-7	8				-7	-7		12
~cter	-10										14	11
~ctfu	-16		9	7					9
~ctic	13		-10
~ctin	-7	13	7		-7			-7	12		-7
~ctio	-6		14	-10		6							-6
~ctis	-18			20	6
~ctiv		-12		-8			-7	-9	-10	37		-6
~ctly	7	-14		15		9			-8
~ctob											8
~ctor		-12						21	-10	7
~ctrl									9
~cts$	-7	-7	11				7
~ctua									-6		10
~ctur	29	-8	-9
~ctve	-13									30
~cube	-12						22
~cue$	-16		-8		-7	8			18
~cuit	-6	10	6
~cula	9												8
~culo								9
~cult	7	-11				7
~cumb						8
~cup$	-8						28
~cure	-9		7
~curf													14
~curi	9
~curr	11	12			-6
~curs	-9	-8	25					-7
~curt								9				-9
~cus$	9		-7	7
~cuse	-15	-17		28		-7		-6				9
~cush		-7		14
~cuss	18		-9					12	-10
~cust	13	-10	9
~cut$	18		-6			9			-6
~cutt	10	-7						-7	10		9
~cycl	-17		11						16
~dabl	-11											20
~dad$	-7	7	-12	10									8
~dam$					7
~dama		7				12
~damp	-10	14
~danc		8
~dank	-6		14
~dant	11		-9
~dar$	8
~dare			-6					7				10
~dark	7
~darl											6
~dash	-10	13
~date	17		-12						-7	17	-9
~dati	6	7
~daug		10
~day$	32		-8				-6
~dayl	-14	13
~days			-7	-8	-13	-9		6	-13	10	-7	6	29
~dbac	20								-8
~dbye		-11	-6							-8	22
~dchi	-9
~dden	8				-7
~dder	7		-12					-14	16
~ddin	-17		7							11		-7	9
~ddle	16	-12	-9	23				-8
~ddre	20
~dds$	9		-10				7
~dea$	10	11	7	-8				-16	8				-9
~dead		-11	12	-8	-8			-7			-14		12
~deal	-13	8									11		7
~dear	7	-7	6	-10		-6					9		-7
~deas	7		6						10		-6
~deat											7
~deba		-8		11	6			8
~debi	-12				15	11
~debt	-6				-8	18
~dece	21		-9									-8
~deci		-15	-16	13	-8				-7		-7	31
~decl	-16			17	-9			9
~ded$		9			-8			-7	14		-9	6	-7
~deed	-7					7
~deep			9			-6	10
~defe		8	12			-9					6	-7
~defi	11										17
~del$		8
~dele	-30				-8			-7	16	9	15
~deli	15	-12								10
~dema				11
~demo								12
~den$	11	-10	15	-10	-12	11
~denc	28	-9
~dend													8
~deni	-14		17									6
~dent	20							-11	6				-11
~deny								-8	19
~depa	13		-7								9
~depe	22			-8
~depo	9								-13
~der$	8			-7				-12	17
~dera		7	-7	10	8				-7				6
~dere		-6	-8		-7		-7		-17	-11	34	17	-7
~deri	-6				23							-7
~derl								8
~ders	32		-9	14	-9				-6		-8		-7
~des$	21	-12		10	-9				-8
~desc						9
~dese	-19	15			-6	16
~desk	12	6	-9
~desp	11										-7	9
~dest	8	15	-9							-10		-9
~devi	9
~dfat	8
~dful													6
~dge$	12			-6	-11			-6		-7	7
~dged	6
~dgem	-10	12										12
~dger	7	17	-13
~dges		-8	6		-11	-9							29
~dget	8				13
~dgin					15							-10
~dgme			-9									16
~diag	9		-7
~diat					9						6
~dica	16								7
~dice	-10	-6	-12	-6	-14	-6	52	-6		-13
~dici	13
~dict	15				-6			-6	-12			15
~dicu								9
~did$	36	-14	-7								-9
~dida	16	-8
~didn		8
~die$	-18	-10	-11		-11	-6	52			-8	-8
~died									13
~dies	11	-7						10
~diff	17	-16								11
~dig$	12
~dige	8	6	-7
~dign									12
~ding		10				8						-7
~dinn	16		-6
~dire		-10	12			6	7
~disa		-10	13				14
~disc	23	-12	-19		-10				9		10	-13
~disl	6	11							-7
~dism			-7									17
~disp	13											-6
~diss	-26		39	-16						7
~dist	-16	12				9		10
~dit$	35		-27		-9	8		-7
~ditc	-24								33
~dith		11	-10
~diti	-17		13				8
~dito							9
~dits	-6		11					16
~divi			-7					26	-13
~dix$	6
~djac	-10		12
~djou					7
~dle$	6			14				-9		10
~dled		-7		16
~dler	14	-7
~dles	-11							19
~dlin	-9											7	23
~dlor			7
~dly$	8		8			-8			-8			-10
~dma$	-9	-11	12									9
~dmen	-9								10				16
~dmil	12								-10
~dmin	13	-6
~dmir	8		9
~dmit	15											-8
~dmot					-7		12					6
~dnes	11	-6
~dney	14
~dnig	-15		16	-8					-8			21	7
~dnt$	8		-11
~dock	-14	-7				11			11		-8		22
~doct					7					10
~dodg						8
~does	35	-13		-11						-7
~dog$			9	7				-7	-7		-6	8
~doin	-23	14	14						8	-8
~dom$	23		-8		-7		7
~don$	18					-9	-7	-9
~dona	-15				-8	29
~done	-18	-9	-6	-7			-7	20			26
~doni	-8								16
~dont	13	-14	6	6			-7	-6
~door			14						-8
~dopt	-10	26	-16		8	-6			-7
~dor$	6	-6
~dorm	-7		-7							29	-6
~dors	-9	11
~doub	18		-18	-10	11	-6						-8	6
~doug	12	12	-6
~dow$	9	-8	-8	10	7				6	-9
~down	-10		34				-7	-8			-7
~doze					10
~draf		10	-11						12			-7
~drag	13
~drai	-17			10	12
~dram	13	-12	-8	8
~draw	10	-17			-7	-7		-12	42	-6		-9
~drea	25	-8	7		-23			-8
~dred					-9						16
~dren	-12		-6								13
~dres	21		-7
~drew	25								-10
~drin	13										-8
~driv	26	-16		-8		11
~driz						11
~drop	-15	7		-10	-10		-7	-11	18	-13	23		13
~drow		11
~drum	22		-6				-10
~dry$	13
~dshe	14
~dshi	-8
~dtim	10
~duce	14				-7		7
~duck	6
~duct	-9					7			12
~due$	10	13		-8		-8				15		-9
~duly	-6	8
~dump	-8	12
~dure	-7						10			9
~duri	13									-10			10
~dust										6
~duty					14
~dvan	-6		13
~dvic	7	9	-10
~dvis	15
~dvoc	10
~dwag		6
~dwic	13
~eabl	-7							8
~eace	-6					8						6
~each			-14	-7					-7			13	28
~ead$	19							-9
~eada	13
~eade	-6	-9				16
~eadf													6
~eadi	21	-8				7		-8				-10	-9
~eadl												7	15
~eads	21		-8
~eady	14	-10		-7				16					-7
~eafl	15	-6
~eagu	31	-6		-6	-8
~eah$		12		-9					8
~eak$	15	6	-9				-7
~eake	17	-8	9	-8
~eakf	16							-7
~eaki			11
~eaks	-18		11
~eaky												8
~eal$				-7			-6		-8		9		8
~eale										7		-9	12
~eali	-9								8		9
~eall		8				7
~eals	-31		9			11			11				10
~eam$	27		11		-23
~eami			13
~eams										8
~ean$	26	10		-12		-10						-10
~eane	-19		16
~eani	19		-9						9			-6
~eans				-10				11				11
~eant	15		-16		10	-7
~eanw	-28				15	16	15
~eap$	-11		8					-7	11
~ear$	31	-16	-9								-7
~earc	14
~eard	12	-10	-19			15						8
~eare	39	-7	-12	-8	-13	-9				-9
~eari	10	11							-8
~earl	12	7	15					-8	-7
~earn	-6												15
~ears			-16								15		11
~eart			-10	9					10
~eas$	-21							11	15		-10		7
~easa	11	-7	-10				10
~ease	-13							6		8		-8
~easi	9
~easo				-8							-8	7
~east	13		-11					-7		7
~easu	-25	21					-9		15		10		-7
~easy	9	-7				12			-8			6
~eat$		-21	-10	16			-11	-9	13	9	10
~eate	-33		15	7	8	-6			12		-7	7	9
~eath		-11	-13				6	7		7
~eati	11							11		-9		-9	-6
~eatl	8
~eats	-11		8									13
~eatu	14
~eaut			14
~eave		-7	-9		-7		-6			11	10
~eavi	17	-13				-7				-10	11
~eavy									16
~ebat		-7		11				8
~eber										8	-7
~ebit	-12				15	11
~eboa	16
~ebod	12	13
~eboo	-11	21	-10										6
~ebre	10
~ebru	13										-7
~eby$	-38	18		-13	8				10			-8
~ecas		8
~ecau	-9	7	8	-9	7
~eced												17
~ecei	12	-17	-13	11		6					-7		7
~ecen	9		-9
~eces	14	10			7							-14
~ech$	12
~echn	7	7
~ecia			8
~ecid		-13	-13	10	-8		8				-6	22
~ecif	-7											11
~ecis	-8	-8	-10	9				10	-8			21
~eck$		30		-7		-11	11				-9		-7
~ecke	22	-10	-10
~ecki	18			-10		8						-15
~eckl						10
~ecko	15	-9			10	-8
~ecla	-8		-11	14	-7	-6		11				6
~ecli	-12	-12	13	7
~ecom	-17	8	6			7				9	-8
~econ	26			-7	-11						-6
~ecor	-7		17	11	-7	-9		-7
~ecou	8
~ecov					8					7
~ecre	10	10
~ect$	8	-8	17		-9				-7		-7
~ecte				-7		12			-9
~ectf	-11		9	8
~ecti	-7		14	-12							12
~ectl		-11	-7	18
~ecto		-18	14					24	-8
~ects							7
~ectu	13
~ecue			-8						15
~ecus		-11	-10	28
~edan	9		-9
~edba	20								-8
~edde								-14	17
~eddi			-12							13
~eded	-8	17	-13					-9	14
~eden												17
~edge	9		-10					-6	18
~edgi					11
~edia	13		-9		9
~edic	11	7	-8
~edin	-14	-7	18			11
~edit	13		-6		-9	10		9
~edn$						7
~edne	15
~edro	-10						24
~eds$	-14	-8		14	-7		7	-7			14
~edti	10
~edur							10			9
~eech	6
~eed$	24	-6	-8		6						-11	-8
~eedb	20								-8
~eede	-8	17	-13					-9	14
~eedi			9
~eedn						7
~eeds			7	-7	-7		9	-6
~eein	7	-7		8								-6
~eek$	13					-8					-8		8
~eeke	18									-7
~eekl		7											10
~eeks								-6		34
~eeky	-10					7						11
~eel$		-8				13	7		7			-8
~eeli		22	-16						-10		11	-13
~eels		-6
~eem$	13
~eems	16	-20	9					7
~een$	19									-6
~eens	6									12
~eep$					7				-11	19		-7
~eepe	9	7				-8
~eepi			9			6				9	-9
~eepl			7									8
~eeps	-6	-7	-6							-7	30
~eer$						9
~eeri											8
~eers		12
~ees$	16	-8	29	-8		-7			-11			-8
~eese	17	12	-10									-11
~eet$	12				-8	-11
~eeth	-12	10	-6						16
~eeti								7
~eets					7
~eeze	-25	-6					-6		12	37	-7		-7
~efec	-10	10	14
~efen	18					-6					7	-6
~efer	-7		-16	11				18	-10		10		-7
~effe	-26	-7	-7		8				7		17	12
~efin	6										18
~efit	-14	7	14
~efle									9
~efly					9
~efor				-6	9	-8			7
~efre	9
~efs$	14
~eft$	13	-8				-12
~eful		-10		20
~efun	6					11	-7					6
~efus	-14		23
~egal		-8							-7			13
~egan		6
~egar	-25	8	15	7				13
~egat	-27		38		-9	-7	-8					10
~eget	8	-7
~eggs			9								9
~egin	-13	-14	12					33	-12
~egis	-11	-9	7		-11		-8	-7			26		18
~egre	25	-23	9	-12		-8			8
~egun	13							-9
~egy$					7
~ehal	-6						15
~ehic												6
~ehin		19	-11						6
~ehol	12
~ehow	16
~eigh	7	-8	23	-11		7			-8	-9	-9	-7	-6
~ein$	-20	-15	20	16
~eing	-10					7					13	10	-9
~eipt	7				11
~eir$	9	-7	-11									10	10
~eit$	-22										34
~eith		-15	-27	42						-7
~eits													15
~eive	9	-16	-10	13	-11	9							8
~ejec	-11	-25	39	-7									-8
~ejoi											8
~ejud	-13	12									8
~ekee	-16	18		6
~eken	23	-10								-6
~ekly		7											10
~eks$								-6		34
~eky$	-10					7						11
~elat		10	-8		7
~elbo				12
~elco	24		-6
~eld$		-11		6
~elea								15	-7
~elec	-12	-11						22		6
~elep	-16	23
~eles					12				-8
~elet	-23	-9	11		-8			-7	17	9	16
~elev	7	-8	-6		-11	16			9		-8	7
~elf$	-10			9	20	-7	-7			14			-13
~elib	12		6			-7
~elie			-17			9						7
~elin	18	17	-19		-7				-10			-15
~eliv	-11		-7			12					8
~ell$	12		12	-7	9					-8		8	-7
~ella			-6						11
~elle		14	-7	-18					22
~elli	-8	7	-10			9							6
~ello	27	-6						-7			-9
~ells		11							-8
~elly	-8	-10	26	-7
~elon	-11	-6	8									10
~elop						7
~elp$	18	-9	-8			8		9				-10
~elpi	-13	16
~elps			10
~els$		9	-7
~else	-13	-11		7	6				11	7	8
~elt$	32	-7	-13
~elve								-6		6
~elvi	-6										8
~ely$		12	8					-8	-14		14	-9
~emai	16			-10	-7			-11	7	9			-7
~eman	-11	11		9	8
~emar	14								-6
~emat							10
~emba					6				12
~embe	21		-9	-12		-13				10	8	-8
~eme$			9		6
~emed	-8												6
~emem	24			-10		-12
~emen	-13								-7			16
~emes												9
~emic	17	6	-8
~emig	-9										11
~emin	40	-15	-14
~emis	17		-6								10
~emit						6
~emme			-8		13
~emoc								12
~emoj	-13											14
~emon				11
~emor	19	-7
~emot	14								-13
~emov	-13	-9	-7				-7	-10	24	-11	30
~empe	6	-9	17	-14
~empo	-19									30	-6
~empt	21		-18					-8	-12	-6		14
~ems$	16	-20	9					7
~enac	-7	15	-10	-7									21
~enal			13
~ence	24		-20	16	-9		-7	6	-9		-7
~ench	-16			-6	-7		12			22	-6
~enci			10					6
~encl	-24		14			18
~ency	-7		10
~end$	18			-9								-10
~enda	8	8	-7						17	-8	-13	-8
~ende	22		-11	9							-7
~endi		-14				16		12	7	-7
~endm	-9								10				16
~endo		11
~ends	7	-18								-7
~ened	9			-7								16
~enef	-16		12	6
~ener	9								10		-6
~enes	7	-8	9
~engi			6
~engl						12
~engt	14	-11	-6							6
~enie	-14	-9	20									7
~enin	9		-6	-6	-7			13	-12
~eniu	-7	8
~enjo	13	-17									18
~enne	22		-18			8
~enor	9		-11			7						-6
~enou	-14	-11	6			-7		22		-7	7
~enqu	7									8
~ens$		16	-9							10
~ense	15		-6		18	7					-8	-15
~ensh	15	-7									11
~ensi	-11	8	-12	7	10								8
~enst	-15	-7	28
~ensu	7		7
~ent$	26							-8			-6
~enta		6						-7	10
~ente	-13	9		6	-8				-11			9
~enth	-26		-7	24									14
~enti	15		-19	28	-10			-11				-7	-6
~entl		10	-13	-7		-11	-7	11		-7	16	-8
~entr		-9			6
~ents	-7		8		-9							16
~entu	13	-7
~enty			7		-7	13				-7		-6	9
~enuf	9	-13						21
~enve			6			8
~eone	21	-10	-16	7	-6						9
~eons	-15	16
~eopl	16		6	-9				12				-8
~eory	10
~eous	-6		-7	20
~epai	-13	14							8				10
~epar	-7	-13	8								7		8
~epea				-7				-8	7				18
~epen	12	8	-7	-8
~eper						-8							8
~epin	8		9							9	-9	-6
~epla	9	-10						15	-7			-7
~eple	-12											8
~epli	19
~eply	20	-13	-10			-7	9
~epor	28	-8							-10
~epos									-13				14
~eppe	18						-8
~eppi	-7									19	-8
~eps$		-10					-6	-6		-10	28
~ept$	-12	9	10	-8		14	-7		-12	-11	8		-13
~epte	20
~epti	-10	12
~epub	-6										12
~equa		-13	9
~eque	-7	-6	8							15	-8
~equi	-17							-6	6		26
~erab	-25	22						14	-9		11		-7
~eral	13	-19	12	-12				-7	9
~erap	-7				15
~erat	9			6		-10						-6	6
~erb$			9
~erbs	19								-6
~erce	-6		-8				11						16
~erci									6		7
~erda	12		-9		6
~erdi	9		-8									14
~erdu	-12	21
~ere$	21
~erea		12						-9	12			-10	7
~ereb	-38	18		-13	8				10			-8
~ered		15		-10	-8		-7	-10	-8	-15	-8	18
~eref	-29		9					7				10
~ereg	-8		-7		-8					-11	38
~erel	18								-11	12		-7
~eren	13	-8	-15	8						9
~eres		-14	-7			12			7			-7	10
~erev	-15		8										11
~erew	-13					10		9	-6				7
~erfe	-16	8	-12	16
~erfo	-20				11				13			9
~erfu	-17	9	-6						12		7
~erge		19
~ergy									8
~erha	14	-7
~eric	23
~erie	9									-6
~erin	14	-13	-10		13	10		8	-13		-9	-7	-7
~erio	-31		-9					12	-8	-8	22	9	7
~eris	10											-7
~erit	-12	7			7	9
~erk$									7
~erla	14	-16	-18	24
~erly	-10	-8						7		7		8
~erm$		9								9
~erma	-11			-7							32
~ermi											10
~erms	10					-8				8
~ern$			-10								19
~erna										20	-6
~erne	10	-7	12	-8						15	-7
~ernm	-7	17
~erno	27	-8	-13
~ero$	-6	-11	10	11
~erol	7
~eror	-7	-9	18
~erra		-10	16
~erre			9
~erri	17			-10
~erru	-19		26	-7
~erry	16	-9	15				-8					-6
~ers$	32		-9		-6	-7						-8
~ersa	17
~erse	-13		20
~ersh	-16									12	18
~ersi					13	-11			10
~erso	36	-12			-8
~erst	26	-9		14	-7						-11
~ersu	-7	15
~ert$	8		7
~erta	-9							10	14
~erth	-12	9
~erti						-10						6
~erva		19				-9
~erve	20		-12	-6		13						-16
~ervi	-10	13							7		-7
~erwa		9
~erwi												14
~erwo			11
~ery$	20	8	-7	-6									6
~eryb					7			16
~eryo	16			-6	-20			7	-6
~eryt	10	11				-8
~esce	-10		6			9
~esci	-20							-7	27
~escu	-12					9
~esda	11	-7	-7			9
~ese$	22		-13	-11	-9	13		-8	-11	11	9	-11	-7
~esea	6
~esen		-20	-14	39				-9		-8
~eser		26	-16	-8		14						-15
~eses	-7	18	-11		7
~eset	20				-6					-7	9
~esh$													10
~eshe										10
~eshi			9
~esid									-7
~esig		-12	-11	-7	-8	-8				-8	38		-6
~esis	-16								11	17
~esk$	10	8
~esn$	9	-8			8						7	8
~esnt		-7		9
~espe		-8	14						-8	10
~espo	9	10										-13
~ess$	36	7	-12	-6	-6		-11		-20	7
~essa			-9		-7					15
~esse	-15	17	-7									7
~essi	24			-10							-6	-14
~esso	9		6									-8
~essu		-15	9						9
~est$	-8		-6	7				-10					9
~esta	9				8							-9
~este	16	-11	-9									7
~esti	17	-11	-17		7			14	-10	13	-7
~estl		-11
~esto	7	8				8
~estr	12
~ests											8
~estu	-6			10
~esty		8	8									-8
~esul			-12			8					-8	10
~etab		-9		16
~etai					14
~etar	8	-7
~etc$					8
~etch		-8	7		7
~ete$	14	-20	-16	-12			-6	-12	15	9	17		-8
~eted			12
~etee	9
~etel	-11										15
~eten	12	-10							8
~eth$	-7	12	-10							8		6
~ethe	22	-8	-8		-7				-6		11	-14
~ethi	-7	8	-11			7	-7	-9	22
~etic	12		-6
~etin			8					7
~etir	-8						-8	7		-7	29
~etit		20	-9
~etly	7					-9
~eto$	-20		26
~etra	-10							-11	34				-10
~etre	-16		-8	20					11
~etro	9		13						-10
~ets$		15	16	-12					-8	-8	-9	-8
~ette				12	-6			-8	8
~etti	28	-10			8	-11
~ettl	-11		-9	8	-7		9		-7	-7		6
~etty				8
~etup	16
~etur	-15	-14	14		-8	20					14
~etwe	12	7	-11						-9				8
~ety$	9	-7		17
~eue$		13						12				-8
~eutr		-19		35						-7
~evan	9
~eve$	12	-11	-10									11
~evel	24				-6
~even	16			-8		6	-12	-8	8	-6
~ever	12
~evid	17											-9
~evie	-11		18	-7					-10			8
~evil	7	-13	12
~evio	10		12									-11
~evis	17		-7				7
~evit		13	-8
~evy$	-15	-13	17						10				17
~ewar		8	-6		7
~ewbi	6				-8								13
~ewco	25		-16		-6
~ewel	-9										14
~ewer							12
~ewhe		6				6				-8
~ewit	-13					10		9	-6				7
~ewor	19								-6
~ewri	13								-8
~ews$	30	-10
~exac	9	-7				8
~exag	8
~exam		-13	8							12
~exce	16	-6	-11	-9							9		9
~exch			8
~exci										9
~excu	-10	-8	14							9
~exem	14								-7
~exer									6		7
~exha	10											-10
~exhi	13											-8
~exis		-6	15
~exit			-9							-8	23
~expa	10		7										-6
~expe	8			-7	8	17				-7
~expi								6					8
~expl	13		10								-7	-6
~expr	16
~ext$	7	-17			-7						-9	9	11
~exte	8
~extr	6	-7											9
~eybo	13	-10
~eye$	-12	28	-24	-6				-8			7
~eyes			12
~eyon									11
~eys$				12							15
~eze$	-13									31	-13
~ezer	-22								16	14
~ezon	19
~face		12		-7		-7		12
~fact	16	9	-6
~fail	-12		9			-7					-7	6	11
~fair	23		-13		-8	7		-14
~fait					7
~fall	-11	-12	7									21
~fals		-9										20
~fami		19			-15						7
~far$	16	-14	18			-9			-11
~fare	-9										14
~farm		7		-7				-8	13
~fast	17							-8
~fat$	-18	8	30									-12
~fate							21
~fath	9
~favo		33	-8	-10							-8
~favu	-26	35	-8
~feat	13
~febr	13										-7
~fect	-35	6		8							12	10
~fed$	9
~fee$	14		-12	-15		13
~feed			7						8
~feel	17	8	-16			9			-12	-6	8	-17
~fees	12	7							-10
~feet	-13	6	18
~feit	-22				-7						32		12
~fell	7
~felt	20		-10
~fenc		9	-10	26	-7	-7
~fend	9
~fer$		-8				19	6				-7	10
~fera	-18							15	-7		13		-6
~fere	9	-12	-11							8
~feri	8					12						-6
~ferr	11
~fers	15
~fet$	-8			14
~fetc		-7	9			8
~few$	7		-10							16	-10		12
~ffec	-26	-10			7				7		16	12
~ffed	9
~ffee	16		-7	-16					10
~ffen	8
~ffer	18	-9		-9						8		-9
~ffet	-8			14
~ffic	7	-23		24		-6	-7		-9		-7	-7	19
~ffin		-10	17
~ffir	-20	27	-14							-6		14
~ffle	-15		7								16
~ffor	28	-7
~fic$	7											11
~fica	15	-9	-7
~fice	9				6		-7	-7
~fici	-7	-15	-14	29	-8	-7		7	-9				20
~ficu		-11
~fied			13				10
~fies					7
~fift					-6	14							8
~figh	17	-13	-17	15					7
~figu	16
~file		-17	17				7	-9					15
~fili	-8												13
~filt	12
~fin$		-10	17
~fina	-17	17	-16	10	8		-7	11	-11				-7
~find	-14	12		-6	-7							26	-6
~fine		6					8			-10	-7	17
~fing	7	10							-6
~fini		-14	-7	-9	-7						24	9
~fire		-14	19					10
~firm	-20	28	-8	7						-10		11	-6
~firs	21
~fish	-10	-15	21	13						11
~fit$		7
~fits		-12	11
~five		-11	-12		11	27	-7	-8		-8	-7
~fix$			15					-9	10
~fixe	-12	9	-8					21
~fixi			-7			12
~flag	-19	-11		6				7	7	23
~flam		-7
~flap	15		-9
~flas	-23											30
~flat	23	-7							7
~fle$											15
~flec									9
~flet	15	-6
~flic				13	-9	8
~flip		17
~floo		7						14	-12
~flou		9	-7				-7				9
~flow			9					-7	15	-7	-7
~flu$	-17	7			7					15
~fly$	-16				8		19	8	-7
~fold									11
~folk		-12						13	-6		9
~foll													14
~fond	9			14					-14
~font		-13	17
~fool	16	-7	-6
~foot	20	-8
~for$	9	11
~forb	-8												13
~forc								11
~ford	19	7			-7					-6	-8
~fore				-7	7	-8
~forf	-22				-7						32		12
~forg	9	13		-7	-6
~fork	-10					15
~form		-23	-16	24		-10	-6	9	-6	-7	-7		22
~fors	20							-8
~fort				-8		7	-9	7	-7	14
~forw	-10		-7					-7	13	-7			24
~foug	7
~foul	-17											17
~foun	17	-22	22	-6		10	-11	-6			-8	-7	7
~four		9	-11	-6	11	10					-7
~frai		-9	12
~frea	-18					28			-6
~free	-7		-11	-7	-14		-9		6	30			11
~fres										9			8
~frid	16	-7	-11									-7	17
~frie	12	-11		7						-6			-7
~frm$	6	6
~fro$	-17	29	-11
~fron	-11											12
~fted		17	-15
~ftee						9
~ften	30	-11		8					-14			-6
~fter			7	-10		-9	7	-7
~fth$	-9	13
~ftin	7	14	-8			9		-9	-7
~fts$								8			7	-12	9
~fty$	22	-17	-7			7							8
~ful$	-11	-9		14	-6			-6	13
~full	-9		21	-10	13	-11						-11
~fun$		-14									32
~fund		7				7	-8						8
~fune	-6	-6	9						10
~funn	12	-10
~furi	14					-7
~furt	-7							10		13
~fuse	-15	7	12
~fusi	10
~futu									13
~fyin	-9		7		13	-8
~gage	11
~gain	13	-6	24
~gais	-17		27
~gal$	8	-8			7				-7			13
~gall						11
~game		-12		-8	-8	-7	-6	-7			44		-7
~gang								8
~gap$	7											-7
~gara	17		-8
~gard	-7	6	8					10
~gate											7
~gath	-18	12	13				10
~gati	-25		38		-9	-7	-8					10
~gave	29	-16			-7	-19						15
~gaze	12	-7	-11	12
~ged$	14	-9	13			-6					-7
~geme		11										6
~gend	-12								20				7
~geni	-10	8										8
~gens	-15	-7	28
~gent	6		-8		9	-7		16	-10		-7
~geon	-14	16
~gequ	-10										23
~ger$	19		-7				-6			-7
~gera	9
~gers	33	-13	-10
~gery		-6	9							8
~ges$	15	-6			-15				-6	-7			24
~gest	-6		-9	8					-7				9
~get$	17	-9			12	-8		7		-7	-6	-7
~geta	8	-7
~geth	-7			-7							16
~gets	-14	24	7		-7	7		-8	-10	-7	-8	-7	13
~gett	14	-11			9	-12
~gged	18
~gger		-6	8			-7		15	-10
~gges									-6				11
~ggin					9
~ggle	14	-7
~ggli					9
~ggs$			9								9
~ghbo	10
~ghed	-10		19		7
~ghes	10
~ghin									11
~ghly												9
~ght$	19		-6
~ghte		9	7			6
~ghth		13
~ghtl	12											-11
~ghts	23		-9	8		-6		-13
~gian	-24	-9	34
~gic$	14
~gica	-10		14
~gies		-11	8
~gift	-15		14	-7	-7	21							7
~gimm	-8				15	-10	14
~gin$		-15		-9				29	-15
~gina	12		10
~gine	27	-6		-8									-7
~ging			-12		12	8	-7		-10		10	-8
~ginn		-8								7
~gins	-30	-9	33
~girl	14
~gisl	-13										-6		24
~gist	-6	-7	6		-10		-8	-7	-7		30
~giv$	-22					12	22
~give	21		10		-10			-8		-7
~givi						-6			11	9
~glad	23		-8
~glas		9
~gle$					6
~gler	7
~glin					9
~glis						12
~gloa	8
~glor	-10		7				11
~gly$	-17	15	7	-7	-8	7
~gmen			-9									16
~gnal	7									16
~gnat	8
~gned		15		13	-8	-10				-14	-11	6
~gnor	24	-8					-6		-7
~goat		18
~god$	-19	19					11
~goes	-16	10	-6	-7			10	15			-6
~goin		-12						6		20		-12
~gold							7				10
~golf	7	11
~gon$	-14	22
~gone		-17	17						9	7
~gonn	10		11						-7				-9
~good		8							-7	-10	20		-6
~goos	7		-15								-8
~got$	30					-8	-7				-6	-8
~gott	9					-7						7
~gove		13	-18	11				7
~grab	-19				29
~grac						7
~grad	-13		-12	19							7
~grai	6		-7									-6	9
~gram	23							-7
~gran	11				-11	-6				-7		9
~grap	12		11								-7
~grat											9	11
~grav							11	-8				6
~grea	15	-10			-10	11
~gree	20	25	-6	-11	-10				-7		-10	-8	-7
~gret	11	-21	11	-10					9
~grie	-14	16	-8						6
~grit		9
~grou		-10	12									15
~grow	-21		8	18
~grum	-7	12	-6
~gry$	-12					11
~gth$	14	-11	-6							6
~gtm$		14
~guag	15	-11
~gue$	11											-7
~gued		10										6
~guen		-6	10
~gues	28								-7			-8
~guid	6				8
~guil		-11							-6		-6	18
~guin	12										-7
~gume	12		-19								11	12
~gun$	23		-8					-9
~gure	16
~gust	13										-7
~guys	13		-8								8
~gym$			7								6
~hace					14	-8
~had$	23					-7				-7			-7
~hadn	14	-8		8
~haik		-6											9
~hair	10	-6	-6		-7				-13	8		7
~hake	-7						25
~half		-9	-10		12			-6			-6
~halk	-23	27
~hall						-7		-10		-6		-6	18
~halv	8								-13			9
~ham$							7
~hamb	25	-10	-6
~hame	-11		7	-12	9			-6	15
~hamp	-8	-8	16
~hams								-6
~han$	22	11	-15		-11		-8		-11				9
~hanc	-9	-13	25	-7					-6
~hand	-23	12	-8			13		14					-8
~hang			7				-6		-7	10		-6
~hank		-11	18				7	-6		-6	7		-6
~haos	14
~happ	18	16	-14	-7	-10	7			-7				-8
~haps	14	-7
~hara	-11										14	12
~hard	21	-20	11	-11
~hare	-6	8	-6								15
~harg		-11	-8		20							9
~hari						8
~harm	-13											6
~harp	-6					9
~hars			9
~hart	19	-7	7		-6				-9
~harv		-10								15			7
~has$	19	7				-6
~hase	-7			-6	25	-7		12
~hasi					11
~hasn	8	-8					8	-17				8
~hast	-13								10			8
~hat$	16
~hate	13	7	-11		6		-17					6	-6
~hati			8
~hats	18		-7	-6	-10		-6		-9
~haus	10											-10
~have	10
~havi	-33		13	14	11	-10			9		-7	17
~haw$	-6									22	-9
~hbou	10
~hday					8								7
~hdra		-10							30
~hdre	24								-10
~head	21	-10			-7					7		-13
~heap	-15		8					-7	11
~hear	22		-20								-9
~heat	-7		9									10
~heav	-15	12	-8					10	14
~heck	29			-11			10		-7		-9	-16	-6
~hed$	26	-6	10	-13			-7	-7	-7	-9	6
~hedg		6	-9		10			-8	13
~heek			10									11
~heel			-7
~heep	-22		19			6
~heer	-10	16									7
~hees	17	11	-9		-7							-11
~heet			-9	8
~heir		-7	-11						7			10	10
~held		-10	10
~helf					17
~hell			21								-9
~help	6	13				6		7				-10
~helv	-7									11
~hem$			-11		8	19	13				-9	-7
~heme			9		6
~hemi		6
~hen$	21							-12			-7
~henc	11
~hens		7	-7					10
~heor	12
~her$	21		-15	14								-7
~hera	-7				15
~here	-7	7				9
~heri					7
~herm	7
~herr	-8		9						9
~hers	-20	7		12					12	7
~herw												14
~hes$	16	-8	17	-17
~hese	12		-8	-15	-7	15			-11	13	11		-7
~hesi	-9									18
~hest	10		-7							-7			8
~heth	36	-11	-15		-6		7		-10			-14
~heti	-7	13
~heve	12		-7										8
~hew$	16							-6
~hey$	24						-9				-7
~hfor			6
~hiat	-12									22
~hibe										20
~hibi												-8	10
~hich	12		-7							-8	-7	-6
~hick		8			7							-7
~hicl												6
~hidd	10
~hide	11
~hidi			6
~hief	15		7	7				-8	-8
~hift		-6	15					9				-13	6
~high	8							-7
~hild			-8								11	-10
~hile	-13				21	7	-9		-10	15	-12	-8
~hill	19										-11
~him$	18	-8
~hims	10			-10		9
~hin$	21	-22	-14								-6	8	19
~hind		19	-11						6
~hine			-8				7					12
~hini	-7	6
~hink	20	-21	7					-9				6
~hiny	11												-6
~hion				13
~hip$	-16	11	17	-10	-13		-7		-10	10	11
~hipp	14	-7
~hips		-9	-9						7		18
~hird	16	-7	-14	16				-8
~hire	-23	-8	20				13
~hirt		-7	-20		-10	29							8
~his$			6						8
~hist			9
~hit$	23		-14
~hite	-16		-18	23					11
~hive	19	-8
~hivi	11
~hly$												8
~hmen	13
~hmet	16	-9
~hmm$	9
~hnic	13
~hoar					12
~hobb	11				-11						12
~hoco	7			9								-7
~hoes							15
~hoev	8												20
~hoir			7	8
~hold	20			-9		-11		-18	-14	14	-10	21
~hole		6	14	-9		-11			14	-6	-7
~holi			-13							21		-6	7
~hom$	-9				9								11
~home	19			-8				-7		-7
~hone	24	-13				-9	-8	-8		7	-7
~hono		-7	-6	-7					16		7
~hook	6
~hool	10	8	-11	10					-8
~hoos				10			12					-8
~hop$	-10				30	-9		6			-7
~hope		-16				12					10
~hopk					19
~hopp	6									-7			10
~hops					7
~hor$	9	-9							9
~hori	-7	-10		18
~horo												8
~horr											7
~hors	-12	-10	11	6					11
~hort		17	-9							-7	-8
~hos$	15		8
~hose	22					-13							-10
~hosp									-6	13
~host			7
~hot$	-9	11	-7						22
~hote	10
~hoto	19		-18									-6
~houg		12	12	-7	-7	-10		-12
~houl	34		-11	-9		-7
~hour			-6	-7							-10	-6	11
~hous	17	8			-17	-11
~hout		9	-22
~hove		11
~how$	17				-6
~howe			8						-8
~hows	31	-18							-7
~hpap	-7							14
~hras	7
~hrea	23			-7	-7
~hred								-14	17
~hree				-6	11						-7
~hrew	27	-11
~hril			8
~hris	6											-7
~hrou		21	-9									9
~hrow	-30	-7	16	-12	-14		40			-7
~hrug	-11	-10	-10	26
~hse$					9
~hsta		7
~hter		9
~htho		13
~htly	12											-11
~hts$	23		-9	8		-6		-13
~huck	-28	-9				7	27	-7			-7		6
~hud$	23				-14
~huff	11									-9	15
~humb	-10	24	24		-8	-7	-7		-10	-9	-9	-7	-11
~hund					-9						15
~hung	-25	15	-7	13				7
~hunt	14
~hurc					6
~hurs	18	6	-10					-10
~hurt	8
~husb	7		-8									7
~hut$	-12	13					7
~hutn		7	-8						10
~hwit	-14					11		10
~hyme	15
~iact	-12						20
~iagr	9		-7
~ial$	23	-9	-12	19		-8		-14
~iall		-8	-9	7				9	-14				16
~ian$		-18	-14	29
~ianc	18		-10
~iano	9		-8
~ians	-17	-9	30					-6
~iate	-16		7		8			9
~iati							18
~iatu	-7									21
~ibbe	11
~ibe$	-8		20			10
~ibed	10
~iber						-7				18	-7
~ibit												-8	10
~ible	42		-13	-11	-11
~ibly		11									-7
~ibra									-8
~ibus				14
~ibut	12
~ical	11			-9	-8					14	-8
~ican	11
~icat		-13	12						7
~ice$	6					-11	22		-7
~iced		-7	10
~icel		16	-9
~icen	-10		9						9
~icer	16		6			6			-8			-8
~ices	-11	9			-13		19			-6
~ich$	13									-8	-6
~iche		-6	-7		-9	17							14
~icia		-15	-14	28	-8	-9		7	-9				20
~icin	-8	9				9
~icio	13					-6
~icit	8
~ick$	-16	14		19			6	10	-12	11	-15	-13	-8
~icke	19		-15		18	-7		-9
~icki		-8			19			9			-7
~ickl	-8					9
~icks	18									-6	-6
~icle	-13											15
~icol		7
~icro	9
~ics$	16		-9			8
~ict$	13	-9	-17	8								13
~icta	12	-10	9						-13			6
~ictl	9
~icto	7
~ictu	13		-7
~icul		-11						8
~idab	-16											21
~idan	-13	12		11
~idat	16	-8
~iday	14	-14	-13	-6	-6	-7				20		-10	20
~idde	13				-7
~iddi	9	-8			7
~iddl				17
~ide$	11		-16	19					-10	-9			-8
~idea	13	7	10	-9				-18	12		-8		-9
~ided				-13	-7		14	-7				13
~idel	9									11	-9
~iden	15	-12	10					-12	12			-9
~ideo												8
~ider		10	-7			-8		-7	9		-9	-9	11
~ides	14		-10	13	-7				-7
~idge	8	-9	10									9
~idic								9
~idin	7	-8	12	-10
~idio	-6												13
~idn$		8	10	-8
~idni		-10	11	-6					-7			21	8
~idnt	7		-10
~ids$	-7		10			8					-7		12
~idy$				7
~iece					8
~ied$		-7	15		-10	-6		-7	14		-8		8
~ief$	10	8		6		6		-8	-8			-12
~iefl					9
~iefs	14
~iel$		7	-8
~ield				9
~ienc	27		-8					-12	-8	-8
~iend	11	-10											-7
~ient	12												-7
~ier$	10	20		-6								-9
~ies$	21	-11			-9		-8	6	-7		-11		18
~iest	-11	-6	10									9
~iet$	13		-6							-14			8
~ietl	11					-9
~iety				10
~ieve	6		-18									11
~iew$	-9			9					-11			8
~ife$	17		-12	8				-7	-7
~iff$	11
~iffe	11	-8								12
~iffi		-11
~ifi$	20		-8
~ific	8											9
~ifie	-7		13				10
~ifle	16
~ift$			14		-7	11		8				-13
~ifte						9
~ifts			6			7						-12	10
~ifty	9	-12				8							9
~iful			14
~ifyi					14	-8
~igan			6
~igat	20	-7	-8
~ige$	-21	-12	-19	31	6
~igeo	-16	16
~iges	8	6	-7
~igge						-6		16	-10
~iggl	7
~igh$			17	-8								-6
~ighb	10
~ighe	8	-8	11					-6
~ighi	7
~ight	7	6	-7								-6
~igin	7		11
~ign$	-17			-8		-9				17	26		-9
~igna	12		-6	-6						17
~igne		15		13	-8	-10				-14	-11	6
~igni	-8	19			-7				11
~igno	24	-8					-6		-7
~igra	-7										11
~igur	16
~ike$							-6		13		8
~ikel	25	-8									-7
~ikes			9
~iki$	12
~ikin	-21								24				8
~iku$		-6											9
~ilab	15	-10	-6									8
~ilar	9
~ilat	-10	-7	17
~ild$	14	-7		6				8				-10
~ildi	14
~ildr	-9										13
~ile$	-24		17	-7	15	8				8	-9	-8
~iled	20	-8		-6		-7		-10					9
~ilen	30	-9	-8	-12				8
~iler	-9		8										8
~iles	6	8
~ilia		21			-18
~ilin	7	8	-9										11
~ilit		-9					7
~ilk$											7
~ilki	11	-14					9
~ill$	21	-6			8				6			-7
~illa		21							-8	7
~ille		-7	8
~illi	6		-6		-11			-8				7
~illo						7		7
~ills	12
~illy		10
~ils$		-19	13		-8	-6						15
~ilt$				7
~ilte											19
~ilty	8	-10										18
~ily$			7	-6	-8				8	14
~imag	32		-11	-8									-6
~imat	-16	18				6
~imbi	-17	24		-9
~ime$			-7					9	7
~imed													7
~imen	15	-7	12
~imer	21
~imes	7	7					-6					10
~imet		-9		16
~imez	19
~imil	9
~imin	7		14
~imit		9			-15								8
~imme	-15		6		18	-10	12			-6
~immi	9
~immu			9
~imou	6
~impl		-10										7	10
~impo	9
~impr	12	8	-8				10				-9		-6
~ims$	17											-16
~imse	10			-10		9
~inac		-9	-8		-9		-8			40
~inal		8	-13	9			-8	10	-11		7		-7
~inar	9
~inat	-22	13	14	-9				6	6
~ince		19					-6
~inci		-10	-8	20
~incl		-16	15
~inco													7
~incu													6
~ind$		10						-7	9			7	-7
~inde	12		-6			7	-10		12
~indi	-6		-8				7						9
~indl	-16	8	12						-7			-6
~indm	12								-10
~indo	18	-10	-9	9	6					-10	-12
~inds	9	-7	-11									24
~ine$						8			7				-6
~ined	19	-12		-12		-7		8	-9
~inee	7
~iner	-18	17	-11									10
~ines	-11	10						-8			-10	-9	16
~inet	23
~infi	-8		6
~infl	11
~info	12
~ing$	11
~inge	18		-7	-9				-9	7			7
~ingi	-9	-12			6			17
~ingl		13		-8					-6
~ings	12		-11			-12		-17			26	-6
~ingu	7
~inhe					8
~inin				22	-11	13			-8	-8		-6
~inio	12		-14	20				-7	-12
~inis		-11		-11	-7						12	10
~init	-16	-11					15	6			19
~ink$	21	-25										7
~inke	-12							19
~inki	12		10					-7
~inks	11						9				-7
~inne	25				-8				-7				9
~inni			-10						13
~ins$	-8	-7	14	7			-7	-9	10	-7			-8
~insi			-6			13						8
~insp		-18	12										13
~inst	11	-7	27
~insu			-8				7
~int$	18		-13		-9		6						8
~inta	19
~inte	24	-20								9	-12
~inth	-9			14							9
~inti	11								-7
~into	-7		11		10		-8					-7	-7
~intr	-16			6			10						19
~ints		7				-9			-9			9
~inue	-7										7	9
~inus	-19	-8	16	9	-7	7
~inut	20		-14	12		-8			6	-7	-8	-6
~inva												8
~inve					28	-12				-6
~invi										7
~invo	-17					10	10			13
~iny$	21	-8							-13				-7
~iod$	-17	7	-6					14	-7			10
~ion$				9
~iona	23		-10	11					-8		6	-7
~ione	9	8	-10
~ioni					12
~ions	32	-14									-9	-8	-8
~ious	14	9		7	-9	-11		-7	-9	-9	8
~ipe$					-7	7
~iple			-11	16
~ippe		13	-15		7
~ippi	-10	-9			-11	26	12
~ips$		-10	-12						9		21
~ipt$	7				11
~irat	-14	19							7
~ircu	10		-8
~ird$			-11	18				-8
~irds	17	-10
~ire$	-12	-22	28				-7	9
~irec		-10	12			6	7
~ired		-9									8		11
~irel	-10					18					13
~irem											8
~ires	-12			9			12
~irin	-24	-11	10			15	-6				22		-8
~irit	13
~irlf	9
~irm$		-10		14						-6
~irma	-18	33	-22	-6						-6		13
~irml	-9	9
~iron	11	-6
~irre												15
~irs$	-12	13
~irst	20
~irt$	12		-9
~irth					7								7
~irty		-7	-19		-10	26							8
~iry$						11
~isag	7
~isap	-10	-7	13				14
~isca	-12	-8							11	11
~isch	10				-6						8
~iscl	23											-10
~isco	-16								13		7
~iscu	6	7						9	-10
~ise$	7			-9				-9
~ised					-10				6		11	-7
~isel	12					-8
~iser	16		-8				9					-7
~ises		-7		10								11
~ish$	14	-19	12			9	-8	-13	-9	-7		8
~ishe	-13	-10	19	-6							14
~ishi		-7		18						13	-9	-7
~isin	7	-9	14	8		-8					-7
~isio	-9	-9	-12	10				26	-14	8		9
~isis												9
~isit												8
~isla	14	-11						-7			-7		22
~isli	6	11							-7
~ism$	8
~ismi	-7											17
~isn$	12		9			7			-15
~isnt	-18	-7	26								7
~ison												9
~ispu	13											-6
~isqu	7
~isre		9	9
~iss$	11									7
~isse	-17		31	-11							-7	14
~issi		-11				7		-10	13		6
~issu	8
~ist$	13	13	-23	-8				-9	14	12			-7
~ista			7					8
~iste		-8	7		-10		-8	-9	-11		24
~istl	-8	-9	20					7
~istm	12											-6
~isto		11	-12					14
~ists	-16	8	12										8
~ital	8	13	-9						-7	12
~itan					8
~itat	21	-10	-6
~itch	-12	8	13		-7	-8	-7	-8	19	15	-9	-6
~ite$	12	9	-9	15		-11	-7	-8
~ited								10					12
~iter				-10							11
~ites									10
~ith$		8	12			8
~ithd	13	-12			-6	-6			33	-6
~ithe		-6	-30	41						-7
~ithi		-6	-8								-6	8	20
~ithm	16	-9
~itho	-14		-7	8
~iths		7
~itic		18	-11
~itin	12	-10		-6	8				-7	7
~itio			22	-13		-6				-7
~itiv	-16	31	-20	-12							18
~itiz											12
~itle	20		-11	-8		7			-8				8
~itme	-10						11				7
~itor	30	-14	-11	-7			6					7
~its$	11		12	-8	-13		6			-9		-8
~itse	-6	-6	14		7			8
~itte	9		-6						14				6
~itti	-6		-17	15	-9	-8			-13	17	13		10
~ittl	10		-9				6
~itut			14
~ity$		11	-12	-14	-9	7	14				-8
~itze	7	-15	-16	24
~ivat	16	-8
~ive$	22			-10					-7	7
~ived	7	-12	-11	12	-8					15
~ivel			-8								21
~iven	-14	11	16					-6		6
~iver					12	12				-6			-7
~ives		-10	9							-7	-7	6
~ivic					14
~ivid	11		-6						-9				7
~ivil	14
~ivin	17				-9			-9	8		-9		-7
~ivis								21	-6
~ixed								17
~ixes		9	-6					7
~ixin			-7			11
~ixty	9		-6	9
~izar			12
~ize$							14		-9
~izen											12
~izza	-12	11		-7							14
~izzl						11
~jace	-10		12
~jack	20		-15
~jam$				9
~janu	13
~jars		13
~ject		-9	32	-7		-8					-7
~job$	9						-9				6	-7
~jobs											9
~join	-16	18	8								11
~joke	23	-11	-9										8
~joki	23					-17
~jori		12	-9	-10									11
~jour	-13	16	-8		7
~joy$	15	-12									8
~judg	12	-6			-9	-8						15	15
~judi		11									7
~jump		-8	14								6
~june										19
~junk	13		-6
~jury	10	-12	17					8	-8			-8
~just	24	-6										-7
~kara	20	-9	-6
~kbal	-19	-10	29	-8
~ked$	26		-16			-6				-8
~keen	-9		16
~keep	24	-13	-11		10	-10	-7	-6	-11	9	14	-6
~ken$	-8		-7			-10		13	6		7
~kend	23	-10								-6
~kept		-10	8		7					-8		6	-8
~ker$		-9					-6	8
~kere	13					7				-12
~keri	-9							15
~kes$	16	-10						-9		-9	-18	7	7
~ket$		-14	-10		27		-7	-10	7		-9		13
~kets	31	-12	10	-11			-9	-7	-12
~kett	18
~key$								7
~keyb	13	-10
~keys				12							15
~kfas	16							-7
~kick		-7			9			27
~kidd	-6	13			6
~kids	8					8
~kill	-14	-6	11	-7		-6		-13	31
~kin$	14	-6	9						-7
~kind		12		-9								-6
~king									10			-8
~kint	11				-9
~kip$		-11							12	20	-7
~kiss	10	-12
~kitc	9									6
~kitt	9							-7
~kle$			-8			17
~klin			10
~klog	13	-7
~kly$	-9	11									6		9
~knee	-20									17
~knew	20								-10
~knoc		-8							16
~know	21	-11	12	-10								-11
~kon$	12
~kons	8
~kout			7		10	-8
~krup	-9		15
~ksgi				9						8
~ksta	7
~ktak		12										-6
~kwar	16		6									-9
~labl	10	-10	-6							9		8
~lace	-7	13			-7			-8	-8				14
~laci	12	-7
~lack	-16	-18	30	-10
~lad$	35		-22
~ladd		11	-6
~ladi								11
~lads		-11		7						-8	15
~lady							7
~lag$	-17	-11		7					11	24
~lage		10											7
~lagu	-7			9
~laid	6											7
~laim			-7									14
~lain				-10							-7	16
~lama									7
~lamb	-10	11								9
~lame	20	-10
~lan$											10
~lanc	22		-15		11	-7		-11				6
~land		9	-8	21							-7
~lane		12									-8
~lang	15	-11
~lank	-18	-26	-12	52							-6
~lann		-7
~lant			8		-6
~lapj	15		-9
~laps		25	-17
~lapt	12
~lar$	10	12	-8										7
~lare			-11	14	-8	-7		11
~larm	20		-9									-7
~lary	-9			15
~las$												8
~lase	-21											30
~lash	10				11	-6
~lass				-7
~last	13			-8	7							-7
~lat$	11		-8
~lata	15		-10
~late		8	8		15			-9		-8	-6
~lati	21			-7							-6		7
~latm									9
~lato	9
~latt	8
~laug	-9								9
~laun	-7		-6					16
~laus	14		6	-8
~law$	-13	24	-11					-8	10	-6	-6		11
~lawf	-8					7						10
~laws				9						7
~lawy	31			-9									-6
~lay$		-13		-14	-8			6		10	13
~laye	-8			-8	-10	-9	-6		-8		27		24
~layi	8		-8		-9						23
~lcan	-13		15
~lcom	24		-6
~lder	7											12
~ldes	10									-10
~ldin	23	16	-13			-11		-8	-10
~ldn$		15	-12	-9	-6				10
~ldr$	15	-10	-7										9
~ldre	-9										13
~lds$												12
~lea$	-12						20
~lead	21	-17						-7
~leaf	8	-6	-7								11
~leag	11			-6				8
~leak	-12	13				7
~lean	20	15	-17						7		-8	-9
~lear		7			-9
~leas	-14								9			-8
~leav	16	-18			-6	-7	-7	-9	-6	7	19
~lebo	-12	22	-11
~lect			-7					22
~led$	16	-16						-13	11				10
~ledg	20
~leed	10
~leek								-7
~leep		7		-9	-11	7				14	-11
~left	25	-17	-7			-12
~leg$	-13		7									14
~lega			-13						-7			13
~legi	-18										-6	9	24
~lem$	6
~leme								10
~lemm			-8		13
~lemo				9
~lenc	27	-9	-8	-11				8
~lend		15			6	-10
~leng	24	-12	-6
~lent	18	-9	-8									-7
~leph	-16	23
~lept	-7	8	6
~ler$		9						-6				10	8
~lerk									7
~lers	10
~lery						7
~les$				-8		-9	-8		-9	-6	8	15	8
~lese	16									-7	9
~less	-13	18					-6		-14				-6
~let$		12	-20	-10			14	14		-7
~lete	-21	-12						-7	13	10	26		-9
~lets	-24	10						21
~lett	-11		19
~leve	16	-13	7		-15	7	-6		7				-7
~levy	-15	-13	17						10				17
~ley$	-13						12
~lfri	9
~lgtm		14
~lia$	14	-12
~lian	13		-12	6
~libe	14					-6
~libr									-8
~lic$		12	-8								9
~lica	-14		20
~lice		9							10
~lick	-8				-9	9	8		6
~lict				13
~lid$		12										11
~lida	11	-14	-8							22		-6	7
~lide	-13					15
~lie$	18		-11							-6
~lied	-8	9
~lief	-10					12
~lien			7										-6
~lier	7	22		-6								-9	-7
~lies	18	-12	6					-6		-10	-9	13
~liev			-17									11
~life			-11	10
~lift	20		-8									-11
~liga	21	-13	-8
~lige		7			7
~ligh		20		-7				7			-7		-7
~like	11	-9							6
~limb	-12	21		-9
~lime	27	-7	9					-6			-6
~limi		9	18		-15								8
~lin$	8
~line	6	-16	18					-7			-8		10
~ling		8	-13	-7			14		9	-9
~link	21	-6	-11
~lint	-15	9		7
~lion		-8	9			8
~lip$		13				-6					-7
~lipp						12
~lise		-7	-7	8					8		13
~lish		-10				9
~list	13	-7	-18	-6		-7		-6	12	13
~lit$	20							-11	-10
~lite		-10	19	-11
~liti	7		-6
~litt	17	-7	-10
~lity	18	-10
~live	-23	-7			14		-6	22
~livi	9
~lked		10	-7
~lkin	-6	-13					7	10				10
~lks$	-8	-6			-6						15
~lla$	-10								11
~llag		10											7
~llam									7
~llea	9
~llec	-7	8		9	9			7	-7
~lled	24	-8		-14	-9		-8	-12	11	-8
~lleg	-6				7
~llen	11	-12	8
~ller		6	-12									8
~llet					16
~llia	11		-12	7
~llie												9
~llin	-10			-7	-7		18		16	-8
~llo$	24	-6									-9
~lloo								-9	15
~llot				9	-6			27	-14
~llou	7
~llow	-11		-10		-8							28	8
~lls$	11		-9	-7	-6	-8	8	19	-15			11	-7
~lly$			15	8					-7		-7
~lmao	18	-12				-6
~lmos	7
~lms$						7		10
~load					9
~loan	7	-10											9
~loat	8
~lobb		10	7					8					7
~loca	14											-8
~lock	-19	14	-9	-6				25	-11		7
~log$	11	-18	13	18					-6	-7
~logi	7	-11
~logy	19		-12
~loit	9
~lol$	26	-8		-8	-7	8					-10
~lon$			-7
~lone	-21		20		10
~long	7		-12				-6		10
~lood	-8		12
~look	18						7		-12
~loon								-9	15
~loop	6		9			-7						9
~loor		8	-7					15	-16
~lope						8
~lor$	7
~lord	-12	25
~lori	-8		7				11
~lose	8	-6	-9	-6			-7	8		-7	9	7	8
~losi	-29	7			10			-6	22		10
~lost		8				10
~lot$				15				12	-9
~loti								16
~lotm	8	6						-7			7
~lots	14	-8				-7		28	-10		-11	-9
~loud				6
~loun		-10	8			7					8
~lour	18	8	-10	6			-8
~love		6	19		-8					-7		-7	-7
~lovi			14
~low$	-8	11		-8	-7	13					-6
~lowe	21	-11	-13					-7	11	-15	-7	18	-6
~lowi	-16	-10	-8		10		8					9	14
~lowl	21			-8							6	-12
~lpin	-13	16
~lps$			10
~lrea	7	-10	10	-6				-10	16
~lse$		-13		9								15
~lso$	25		-17	-6	-8							14
~lsor			10
~lste													6
~lted							8
~lter	-18				12						19
~ltie	-9		12			11
~ltin	26	-7	-10				7
~ltog	-13										17
~lts$	24		-14	-7
~ltur						8
~lty$	13	-14	-7									18
~luab					10
~lub$	30		-14
~luck			-12		-10		31				-7
~lude		-11	8									9
~ludi		-9									19
~lue$	11	8	-13	7	-7			13	-6		-10
~lug$								-12	21
~lumb	7	8	-6
~lumn	-19	6	14	9
~lump	-12		9						13
~lunc	7		-9
~lurk	8									7
~lus$		7	-13	10	-8	8
~lusi	10
~lute	10	-7		-7		7		8
~lve$	-12									8
~lved	-9											10
~lves	23
~lway	12	-11		-6							8
~lyin	-14					11					10	7
~mach	12		-8				7					7
~mad$	17				-7	-9
~mada					7
~made	24	-12		-8		-12	-6		9
~mage						12
~magi	37	-8	-12	-8									-7
~magn	-6
~mail	29	-11		-13	-8		-6		-8			13
~main	8		-7					-12	11	14	-15		-7
~majo		11	-10	-10									11
~make	-9	15		9	-8				-10	9	-20	-8
~maki		-7				11			-7		12
~mal$		-10		16	-9			7	-6				10
~mall	-21	-7		23	-10								20
~man$	-7	19	8	-8	11	-6		-6
~mana	-16			18							8
~manc	-16				7				13	13
~mand		-11	12	9
~mane				-7							25
~mann	26	-13	-8
~mant	-7									20
~many	12	-17		-8	7	-6							-7
~mar$	18							-7
~marc	7	-13								8
~marg	12	-8
~mari								10
~mark			7	11	7	-11	-6	-7	-12	14	-7
~mart					8
~marv	7
~mary	-11	-6	8			18
~mas$	26				-6				-6			-7
~masc	-8	9
~mass	15		7			-9
~mast	8	14
~mat$											12
~matc		-9	10								17
~mate				-9
~math	6	-10		6
~mati		24	-23							-11		12	-7
~mato	20	-10	12
~matt	25			-7					-15
~matu	-23	17					9	15
~may$						-6			-7			-7	10
~mayb	17							-6
~mbar					6				12
~mber	14	8		-7	-7	-13						-7
~mbig	12
~mbin	-26	29		-9						7
~mble		9	-15						8	-6
~mbli	-8						13
~mbre	-7								11
~mbs$		13	18	-11									-7
~mean	11	-6		-12	13
~meas	-18		16					7	7
~meat				12								-7
~mebo	12	13
~med$		-8		-6					11				6
~medi	17		-7							-7
~meep	-12											8
~meet	13	-15				-8			7
~meh$		-9	-12	18
~meho	16
~mele		7			13				-8
~mell	9											6
~memb	13		-8	-12		-13				13	9
~memo	10
~men$		13	-7					10
~menc	-17							32	-7
~mend	-16	11						8		-9			23
~ment	19		-18	-9					-7			13
~meon	21	-10	-16	7	-6						9
~mer$	17	-14	6			-7					-7
~mere	20								-11	12		-11
~merg		21
~meri	25					11			-6
~mers	40		-12								-7
~mes$	24				-13				-7			12
~mess	13				-6				-9	9
~mest	16
~met$	-10								14			8
~meta		-11	-8	15							7
~meth		18	-15				-7	-9	12
~meti		-10	-6						20
~mewh	7	7								-9	6
~mezo	19
~mfy$				11
~mic$		-12	-12	-9	-12	-9			-8		37	-6
~mico		7
~micr	9
~mid$		17
~midd			-7	17
~midn		-10	11	-6					-7			21	8
~migh	38	-17	-9	-7		6		-7
~migr	-7										11
~mila	9
~mile		18	-7					7
~mili		20			-13
~milk	12	-14									7
~mill	8	11				6			-10
~mily						8					8
~mina	-14		22								8
~mind	27	-22			-7			-8
~mine	-18	14							20	-8	-10	-8	-7
~ming		14			9			-7	-7	-12		-9
~mini	13	-8	9	11	-6			-6	-10
~mins	20		-8
~minu	9	-10		15						-8		-6
~mire	7		9
~mise	10				-9
~misl	18
~misq	7
~misr		11
~miss					-7			-9	9			10
~mist		13
~mit$		-6			-9	7		15				-12	16
~mitm	-10						11				7
~mits	15	7			-15
~mitt	-15		-8		-7			8	8				20
~mly$	-9	9
~mma$	14	-7	-17								16
~mmar	14	-7	-6			19		-6
~mmas								7
~mme$			-10		21	-10	13
~mmed					7					7	6
~mmen	7		-7					29	-21	14	-18
~mmer		-11	13								-7		6
~mmin	9
~mmit	-11						8		9	-8
~mmon						-6	12	10					9
~mmut	-14		8								12
~moan	11		9					-9
~moat		10	-7
~mock			-10	7
~mocr								12
~mode		7	-9	-8						24		-8
~moji	-13											14
~moke	7
~moki	24											-9
~mome	12		-7
~mon$	-8	17	-12		-9		15						6
~mona	-8			9
~mond	-9		12	7
~mone					9				-6
~mong	8		9	-12				-8
~mono			8
~mont				-10	-7		-7	-9		22	-10		7
~moon	-18									8		10	9
~more	15				-7		-6				13
~morn	7		16	-6			-9
~morr	19		-10							8
~mory			8
~most	18			10					-8
~moth	12		-10	-9	10		9		-8			8
~moti	-10	11		-10		-9			8				20
~moul	12		-6
~moun	9	-17	24		-11	11		-11
~mour	22	-9
~mous	25		-10									-9
~mout			8
~move	-18	-10			-11			7	8	-8	17		16
~movi			-14					7		9
~mowe	10
~mpai	11
~mpan		-8	9		11
~mpar							8
~mpat			8
~mped	-6	8	7
~mper		-20	25	-14
~mpet	21
~mpin			10
~mpir												6
~mpla	-14	7	-11	-7				9				20	6
~mple	14	-11	-13		-7				-7		12
~mpli	-9	16	14
~mply	9	-7										10
~mpor	-12									30	-6
~mpos		-8	7					-7	12
~mpro	8						11				-9
~mps$		14	-8
~mpt$	15							-8	-8
~mpte	21		-9
~mpti	8	-6											7
~mpto					9
~mpty			-8		-7							18
~mpul			10
~mput	-15		17							8
~mrw$	13	-7								9
~msel	13			-10		9
~mste								-6
~much	10	-10	12		-9	-7
~mudd				11
~mug$					11	-6					7
~mula					8
~mum$		11	-12	8	-6	15
~must				-7							-12		19
~muta	14		-7
~muti	12
~mutt	11
~myse	-10			17	13	-10	-6	-10		20			-12
~nabl			7										7
~nack	9	-11	23	-7						-13
~nact			-12	-8	-10	-7	-8		-7	36			10
~nage	-17			24
~nah$		-13	22	-8							-7	13
~nail	-11		13
~nal$	16	-14	-8	7	-7				-7
~nali	7										6
~nall		14	-8	-8	12		-6		-7		-7		-6
~nalt			13
~naly	7	8								-6
~name			-9	-7	-9				-7		23		7
~nana										7	-7
~nanc		-8	10
~nani	6
~nap$		13
~napp	-13		6		20	-6
~nari	11
~narr												9
~nary	7		-7								10
~nate	-35	8	8	14		10		8			7
~nati		-12	14		-14	9				14
~natu	8	15	-7						-7
~nay$	-9		42		-7	-7		-7	-7	-7	-7	-6	-6
~nays	-8	-21	26					25	-12
~nce$	22					-7
~nced		13	-10
~ncel	-11						-6	-12	33		9
~ncen	20	-7
~ncer		11		-10
~nces	11		-7	-8					-6
~nch$	-9		-8	-9	-8		13		12	20	-9		-6
~nche	18									-10
~nchi	-16							19	-6
~ncid	8					6
~ncie	16		7	-9
~ncil	21	-8
~ncin		-7
~ncip	-13		-7	18
~ncle			-11				9
~ncli			7
~nclo	-24		14			18
~nclu	8	-15	9									10
~ncom													7
~ncon	-12					18
~ncur	-15	22	-8										6
~ncy$	-12		11							12
~nda$	21	-7	-10	-8					18	-8	-12
~ndad			-7		9						7
~ndar	15		-6
~ndat		8
~nday	-6		-6										14
~ndch	-9
~ndec	-15	9	-12	-7								26
~nded					-10				11
~ndee	-7					7
~ndef	-8		16
~nden	15											-13
~nder	19			7	-12		-7	-7
~ndfa								7
~ndic									9
~ndid	15	-8
~ndin	-16	12	-15			20
~ndit	-11	10	18
~ndix	6
~ndle	9									9
~ndlo			7
~ndly	-10	8	8						-7			-6
~ndma	-9	-11	12									9
~ndme	-9								10				16
~ndmi	12								-10
~ndmo					-7		12					6
~ndo$												7
~ndom							17
~ndon		-6				-10		-9	25
~ndor		11
~ndow	10	-8	-8	10	7				6	-9
~ndre					-9						15
~nds$	6	-15	-6					10				17
~ndso	8
~ndwa		6
~ndwi	13
~near	11			9
~nect						17
~ned$	21		8				-8		-8	-8	-6	16
~nee$	-18			6						17
~need	14							-10		8	-8	-7
~neer	7
~nefi	-16		12	6
~nega	-25	-20	49		-10	-7	-8					11
~neig		-13	24	-13
~nein	-19		27
~neit		-19	-22	42						-6
~nel$	17		-17								7
~nell	-16		23
~nely	-8				9
~nent		-9	8	-8							24
~ner$	-9	13	7			8	-6				-8		8
~nera		-12	11						12
~nerg									8
~nero			12										-8
~ners	20		-13		10
~nerv	12		8
~nes$		9	-14		-15		18				-7		11
~nesd	15
~ness	15	-15	8						-8
~nest	-14			12	15		7		-7
~net$	22									13	-14
~nete	9
~nety	16
~neut		-19		35						-7
~neve	7	-8		-7					13	-6		10	-7
~new$	17		-7			-10		-7	-6				22
~newb	10				-8								13
~newc	25		-16		-6
~news	22
~next	-8	-14								10	-9	11	16
~ney$	7	13	-16		6						-6
~nfer						11
~nfin	-8		6
~nfir	9								7
~nfla	12
~nfli				13
~nfor		-8	13
~nfus	7	9	-11
~nge$		-19		10							-6
~nged	8		14	-12
~nger	17				-8		-6			-8
~nges	-7	8
~ngin	-8					7	-6	10	-7		9
~ngl$	18			-7
~ngle	17	7	-22		7
~ngli						12
~ngly	-17	8	12	-6	-8							6
~ngra		-6	-13	25		-7
~ngry	-12					11
~ngs$	-6		-8			-13		-16	6		25	9
~ngth	14	-11	-6							6
~ngua	15	-11
~nher					8
~nic$	10	14	-13
~nica	12
~nice	8	18		-10	-7	-8	-9		-19		8
~nied	-14	-9	20									7
~niel		7	-8
~nigh	8				-6	-7	-8	-10		13	-11
~nimo	6
~nine	6	12	-9		-8	15				-7			-10
~ning	17			10			-8		6			-9
~nint											9
~nion	18	-8	-15	19			-10	-8	-7	-6
~nip$	-9		12						7
~nish		-12		-10	-7						12	10
~nist	-9		14
~nite	15	-9
~niti		-7	-7				14		-18	-6	26
~nity	-20						13		12
~nius		7
~nive	21										-6
~njoy	13	-17									18
~nke$	-6		14
~nker	-10							19
~nkey			-7	12
~nkin		-7	9					-9	19
~nkru	-9		15
~nks$		-7	8										-7
~nksg				9						8
~nles	17
~nlik	-18		6						7
~nly$	27		-6	7		-15		-7
~nmen		16										-9
~nna$	17		9						-7		-7		-11
~nnec						17
~nned	8	-9											8
~nnel	17		-17								7
~nner	28	-8		-7	-11								7
~nnin	12	-7	-10	-7			-8	-7	27
~nniv	12
~nnot	7				-13	12
~nnou	16	-8	-10
~nnoy	8			-7			6
~nnua	11		-6								8
~nny$	22	-16
~nobo	15	-11	-19		9					-8			8
~nock		-8							16
~nod$	-18	26	-8
~noes	-6	-28	34					15	-13
~nois	10								8
~nomi	-6	-13	-9	-9	-9				-8		37
~nomy		15			-7
~non$	-31	-30	40	21						-8
~none		11			7
~noon	27	-9			-6
~nooz	-12									22	-6
~nope		-22	30	-10								7
~nopo			8
~nor$	-8	-9		31
~nore	22	-8			-7		-6		-7
~nori	-7			7
~norm	9											-7
~nort	16		-12
~nose	12		-11					10
~not$	15	-15	20		-9			-8			7		-6
~note	32	15	-23		-8			-6	-8		-8	-18
~noth	6	-14		6	14	-8			-7	-10	-9	6	-7
~noti		-8		-7				9	6		11
~notw		7
~noug	-14	-10	7			-6		24
~noun	10	-11	-12	-6					8		10	12
~nour		-7	-6	-7					16		7
~nout	23		-6	-9
~nove		8										-7
~now$							7	9				-6	-6
~nowe	15									8	-9
~nowh	6
~nowi	14	-8
~nown	7	-10	12			9
~nows	11
~noy$							7
~nqui	6									7
~nrav	10											-8
~nrea	26	-11
~nreg	-9										20
~nrel					8
~nsci			-13	22					-6
~nse$	14	8	-7		10	9					-8	-15
~nsel	9
~nsen	6		8	-6							7	-13
~nses	-6				10
~nset		16	-9								7
~nsfe			-6		-7							16
~nshi	9		-8								10
~nsho	17
~nsib	16		-6
~nsid		11	-15					-8	10		-7		11
~nsio	-17	11		8									8
~nsis						7
~nsiv	-10				9
~nsmu	18		-15
~nsol	-13				9	11
~nsor	7
~nspe		-17	12										13
~nspi													13
~nst$		-9	41	-6
~nsta	36	-23	-10	-11
~nste	-7			16	6	-7	-6			-7
~nsti	7								7
~nsts	8
~nsub	-6							-8	14		9
~nsuf	-7	7
~nsul		-8	-8				23
~nsus	7		7
~nswe		-11		10				-9				20
~ntai		-11		14
~ntal		-12	-7	17				-7	11
~ntan	-10	10	8
~ntat	6
~nted				-9								9	7
~ntee	11
~nten		9							-8
~nter			6	12		-11	-7			12	-11
~ntes						6
~nth$	8	-12		-8	-8		-7	-9		23		-8	9
~nths	-7	11
~ntic	7	-10	7
~ntie		-8	7		-7
~ntil		-7	-9	-10					-6	39	-11	-10
~ntim					14
~ntin	-9		13	-7		-7		6		8	12		-9
~ntio	16		-26	36		-8		-6	-8	-6	-6	-6
~ntir	-10	-9				15		-7	13		10
~ntis		9			-6
~ntle			-7			-7		16	-6
~ntly	-9	8	-10			-9				-6	22	9
~nto$	-16				9				9			-7	-7
~ntou	-8	-6	21					-7
~ntra		-20	29	-11		-9					-7
~ntre		-7		7
~ntri													7
~ntro	-18						9						18
~ntry	27	-18	7								-10
~nts$	8		10	-8	-9					-6		17
~ntua	9
~nty$	-14					20				-7			8
~nual	11		-6								8
~nuar	13
~nue$											7
~nuin											14		-6
~nul$	-20	-10	21						15
~null	-8	-8	-9	21					10
~numb		11			-9	-9	11			-11	-9		7
~nurs	7	-8									6
~nus$	-21	-9	20	7	-8
~nute	21		-15	11		-8			6	-7	-8	-6
~nval												8
~nvel						8
~nven	6
~nver		19			10	-12
~nves					31	-11				-6
~nvin	9		-7	9
~nvit										7
~nvm$								-7	16
~nvoi						11
~nvot	-9	-18	31	-7
~nwhi	-28				15	16	15
~nybo	10
~nyet	-16		22
~nymo	-19								11		17
~nyon	18		-12	-7					12
~nyth	16	6							-9
~nywa			6
~nywh		6
~oach										8
~oact			14
~oad$	12	-9			6
~oal$	-8		8		-9							12	9
~oan$	19	-10										-7
~oans	9							-8					9
~oard		19		-9			-8	-8
~oast	12								15	-7		-8	-16
~oat$		11	-12					14	-11
~oati	14		-7
~oats	8	8
~obab							8
~obbe	7
~obbi	-6							11
~obbl	6
~obby	10	9	7	-8	-14								6
~ober		-19	27								7
~obje	-11	10	10	-10				11
~oble	6
~obli	19	-6	-9
~obod	15	-11	-19		9					-8			8
~obot					6	9
~obs$	7			-9							9
~obse	13
~obst	-35			27
~obvi	16			-7
~obvs	13		9					-9
~ocat	24		-6									-8
~oced							10			9
~ocee								6
~oces	10				10				-6
~och$	9	-7								6
~ocie	11
~ock$			-21			19			6
~ocke	-7	-15	-10			13			7		-7		17
~ocki	-13		13					13	-6		10
~ocks	28	-9	-7				9				-7		-6
~ockt		12										-6
~ocol	7			9								-7
~ocor	26	-11							-6
~ocra	6							12
~octo	8		-7							8
~oday			-9							12		-6
~odby		-11	-6							-8	22
~odd$	18
~oddl	10
~odds	7		-9				8
~ode$	-19									25		14
~odes		11										-8
~odne												7
~odni	-14	12	7
~ods$	10						14
~oduc					-7		6	-7	8		-6		18
~odwi	10
~ody$	9
~oes$	19	-14	14	-7						-7
~oesn	13	-9		-10	7						7	11
~oeve													20
~ofa$		13	-7
~off$		8		-10	-11				9				-7
~offe	22			-16		10					-6	-9
~offi		-22		23		-6	-6		-9		-7	-7	19
~ofit	16	-12	-7
~ofre	-18					28			-6
~oft$	-10		13
~ofte	30	-11		8					-14			-6
~ogan	17											-8
~oget	-7			-7							16
~ogie		-11	8
~ogs$	8							10				-11
~ogy$	19		-12
~oice	-7	7	6	8	-7	7	-7	-6
~oid$		-8						-7	7			12
~oil$	-25		16	7							18
~oile	10
~oils			26		-7
~oin$	-9	30	-15
~oinc	12
~oine	8	-18		7							12
~oing	-7							6		15		-11
~oini	-17	10	12
~oink	-14				11				9
~oins	-13		15		6
~oint	11			-6		-7							9
~oir$				6
~oise		7							8
~oit$	6
~ojec	7							-8	13
~oji$	-11											14
~oke$	18	-16	-12	-8	-10	8			6	6	-7	7
~oked		-6		6	-11				11				7
~oken		7									8	8
~okes	14	-6											9
~okin	34	-13				-12						-10
~oks$	17		-17		7	7			-7	-6
~olat				7		12						-7
~olca	-13		15
~old$	12			-11		-10		-10
~olde	20	-9								-10		12
~oldi	17	19	-12			-10		-8	-10
~oldo	12
~olds												13
~ole$		7	9	-10		-10				-8	-8		-8
~oles													8
~olf$		11
~olic	23	11	-13							-7
~olid			-10	-6				-6		21		-6	6
~olin	-17	-9	17
~olis	7	-8	7
~olk$		-8						13
~olks											10
~oll$	13	-10		-7	-13	-9	30		-12	-8
~olla		9	-7
~olle	19					-6	-8			-10
~olli			-12		-9	-9	30	10	-12	-10
~ollo													14
~olls		-6					12	23	-10			-10
~olo$								10
~olog	16	-12
~olon		7											7
~olou	7			8
~ols$										6		6
~olum	-18		14	8
~olut		-11	19	-12
~oly$	-9		16
~omac	16		-7
~omat	23	-10	11							-9
~ome$	22	-8		-12									-9
~omeb	16	13										-8
~omeh	16
~omen	12		-7
~omeo	21	-10	-16	7	-6						9
~omer	36	-8	-14			-9
~omes	28			-6	-10
~omet	-12	12	-13				-6	-11	26
~omew	7	6								-8	6
~omfy				11
~omic	-6	-12	-10	-9	-9				-8		37
~omin	-11	13	6		13	8		-9	-10	-13	8	-8
~omis					-9
~omma	18	-7	-16								7
~omme	10	-8	-8					29	-21	14	-18
~ommi							8		8	-8
~ommo	10												11
~omor	19		-10							11
~ompa	9	-13	14		11
~ompe	15		-8
~ompl	-10	8	-10			-8			-6		11	17
~ompo	8	-8	7					-7	9
~ompu	-15		22							7
~omy$	8	15			-7
~onab			7										7
~onal	36	-12							-8
~onar	13		-9								8	-7
~onat	-27			16	-8	28
~once	24			-10					-7			-8
~oncl	8
~ond$			13
~onda		6		7
~onde		-11		12				-6	9		14	-7
~ondi	-11	7	9
~one$	12				8
~oned	8	7	-7				-7		6
~onel	-9				9
~oner	-15		20
~ones	14	-11	-8				21		-11	-7	-7
~oney					8				-6
~onfe	22											-15
~onfi		-10	6						6	7
~onfl				13
~onfu	7	9	-11
~ong$	13	15		-7			-7						-7
~onge	10	-12							8
~ongr	19
~ongs	-14	-11	8						15			10
~onig	12	-11	-9						10	7	-6
~onin	7	-7			8				13			-6
~onio							-7		6
~onit	23	-11	-7						-7
~onke			-7	12
~only	30	-8		8		-16		-7
~onna	10		11						-7				-9
~onne		-9				16
~onom		14			-8
~onop			8
~onou		-7	-7	-7					15	-7	6	10
~ons$	27				-9				10		-6		-8
~onsc			-13	22					-6
~onse		8		-8							7	-10
~onsi		10				-6		-8	10		-7	-9	10
~onso					7	13		-6
~onst	22		-7
~onsu	-7						18
~ont$	11	-21	14		-7		-8	-7				8	-7
~onta		-17	-15	28
~onte	-17	19		6		7
~onth	9			-10	-7		-7	-9		23	-10	-8	8
~onti	-8	-16	-7						11		17	7	-7
~onto	-11	9	-10				8		9
~ontr		-17	29	-11		-10					-8	8
~onus			7
~onve		18	-15		9
~onvi				12
~ony$	7	-10	7
~ood$	8		8							-7	9		-7
~oodb		-11	-6							-8	22
~oode	9
~oodn	-14	11										6
~oods	18
~oof$		14	-7
~oofr	-18					28			-6
~ook$	26		-10	-9					-15				8
~ooke		-12	15		-11				10				6
~ooki	10	-16						6
~ooks	17		-17		7	7			-7	-6
~ool$	12	16	-16	8								-12
~ooli	9	-6
~oom$	11	-11	10	-11								11
~oon$	22	-10			-8				10			-10
~oone	-23		23
~ooo$		-30	32	-10
~ooph	7		8			-7						10
~oops			17
~oor$	7			-6	-8			7		-6
~oore					-7	11							7
~oors								9			8
~oose			-9	11			10				-8
~oot$	10		-8		-9	6			-8
~ooth	-8					11		9
~ootn	17	-7
~oots	-9										19
~ooze										17	-6
~opco	19	-9	-8
~ope$		-18	22	-11		10		-8		-7			-6
~open	19	-17		-9				30	-15
~oper			-12									9
~opho	7		8			-7						10
~opic	26		-9	-13
~opin			-14	19					-6		8		-6
~opke					19
~ople	16		6	-9				12				-8
~opol			8
~opos					-6	-7			21				21
~oppe	-17								8			-8	13
~oppi		-18					-6	-10	20	-11	7
~oppo	-7	-21	56	-11					-9	-8			-8
~ops$			17							-12	-7	-7	9
~opsa	-11	13	-6										12
~opso	-8												14
~opt$	-22	31	-15					7	-7
~opte	16	-8			7
~opti	15	7	-20
~orac	-11						14					11
~orar	-19									30	-6
~orat			-7				7	12
~orbi	-8												13
~orce	9
~orch	11		8								-7
~ord$	14	9		12	-8		-6			-9	-11
~orde			-7	-7	27	-7			6	-7	-7
~ordi	-16	12	10	-6				6	-10
~ords		13	-18	-8	-7			-7					17
~ore$	11					-6
~oreb	16
~orec		7
~ored								9		8
~orer						12
~ores													7
~orev	-9									-7	25
~orfe	-22				-7						32		12
~orge									6				6
~orgi	-6	18
~orgo	21
~oria	18
~orig	7		11
~orin	8
~orit		12		-10									11
~ork$	9		-9							8	-8	-8
~orke	9								-7
~orki	-13					15						14
~orks		-13	24	-7			9		-9
~orld	16		-10
~orm$	8	15	-11	-16		-7	6
~orma	-28	-19	-8	31	-7	-10			-7	20	-9		24
~ormo	11		-10					6				-6
~ormu	9
~orn$	39	-9	-16	8				-6		-6
~orne	-18	7			17
~orni	7		16	-6			-9
~orou												8
~orre	18			-9	-6				-12			6	-7
~orri	17		-8
~orro	12		-7			9				6
~orry					-7			-10	9
~ors$	11	-22	-16	10				7	-13		16
~orse	-7		12						6		-6
~orsh			17
~orst						9		8
~ort$	12	28	-8	-7	-10			-10	7		-8
~orte	-11	41	-16	-10						-7	-6
~orth	15		-10		-8				17	-7			-7
~orti	-9	7			8			7
~ortn	-13									22
~orto	-6	16
~orts	16	-15	21
~ortu			12								9
~orty	11		-12								9
~orum			-7	17				-6	-7	10	-8
~orwa	-10		-7					-7	13	-7			24
~ory$	29					-8						-8
~osal			9			-6			14				11
~ose$	6		7			-11		-6					22
~oseb	13										-8
~osed	8	-23	24	-8	-6							8	-12
~osen	10
~oser		-7						10	-8
~oses	8				-10							7	14
~osin	-6			-8	8			-8	13		7		8
~osit	-16	29	8	-17					-8	-7	-7
~ospi									-6	13
~oss$		-8	7	-10	12	-7	25			-9			-6
~osse						-7
~ossi		10			-14	17					-8
~ossw	16
~ost$	20				-9		-6					-6
~osta	-9	15
~oste	-15										17		9
~osti	-7								17
~ostl	12
~osts													16
~ota$	19			6			-7		-8	8	-7
~otal	8		14		-10					10	-7
~otat	-8	12	-9					8	-13			8
~ote$		15	12	9				12	-7
~oted	32	-10	-12
~otei		10						9
~otel	10
~oter	11	-15	-7					18	-9
~otes	7		-10	-10				23	-10		-8	-10	17
~oth$	13			12	-9
~othe			9		10			-7			-6
~othi	17	-14	-15	16		-8			-10	-7	-9	9
~oths	-8				13
~otic	-16							9	7		12
~otin	-9	8	10		-6			29	-12
~otio	-10	11		-10		-9			8				20
~otme	8	6						-7			7
~otno	17	-7
~oto$	8	8	-14
~otos	12							7
~ots$	12	-10			-6	-9	-10	25	-8	-6	8
~otta	7					-7						7
~otte			7			10
~otti	11	-10				9
~ottl	-12	19	-8						10
~otwi		7
~oubl		-19			16				10
~oubt	15	14		-7
~ouch	-7	-8	9	7				12
~oud$	11
~ough	13	6			-9
~oui$	-10	30	-19	-12
~oul$	-15											16
~ould	34
~oult	23		-8
~ounc	10	-13	-14								15	10
~ound					-7		-7	-6
~oung		-17	18
~ouns	17
~ount	-9		12									12
~oup$	15	-9									7
~oupl	-12				12
~our$	22	13		-7		12
~oura	11		9
~ouri	20		-12
~ourn		14	-13
~ours				8							-8
~ourt	-9	-15		8	10	8	8				-7
~ous$	15			7	-6	-9			-9		9
~ousa		9
~ouse	14				-15	-10
~ousi	12
~ousl		12		13						-8
~out$	15	-7	-11	11							8
~outb			7	-6
~outc	14			-7
~outh		-15	22
~outi	9		-11
~outl	17
~outs	29	-15		-10	-6					-9	9
~outw										11
~oval		12	9									-6
~ove$	-29	9	12	-10	-11					-7	11		9
~oved		30	-11							-8			-6
~ovem	12											-6
~oven	-7											11
~over		16					-7	6
~oves	9		10					-6
~ovid	-6		14
~ovin		10						9		6
~ovis										13
~owar	23	-17	-10	11								-7
~owav	9
~owe$	25	-25			-10	12
~owed						8					-9	16
~owel	-16							-8	15		20	10
~ower	19	-6		-7		-11	-7	-12	13	-11	-11	15	-7
~owes						-7	8					9
~owhe	6
~owin	-20							-7		-9	25		10
~owl$			9
~owls	-15		19
~owly	21			-8							6	-12
~own$			16		-6						-8	7
~owne	21	-9
~owng	-14		-11	27
~owni	18				-11	-10
~owns	-6											6
~ownv	-9	-18	31	-7
~ows$	16	-21	-7	9					-9			15
~oxes										9
~oxfo	7
~oyed				-7							14
~oyin	12	-9						6
~oze$										17	-6
~ozen					10
~pace	9		-6
~pack	-11	-16	19							-6	20
~page	21	-8	-15	7
~paid	15	-11				18							-6
~paig	11
~pain	-27	18						8				8
~pair	-16	7			7		10		7		-8		11
~pal$	-9	-9	25					-7
~pala		11	-6
~palm						8		10
~pam$	11	-6	-8					-6	18
~pani		8	-9		9
~pany	6	-6	10
~pape	-8	-15	7	14	-6			8		-8
~para			22	-8					-8	-8			6
~parc			-6									12
~pare		9		-6		-8			21		-6
~pari	10	-9
~park				-7	-7					24	-9	-8
~pars	21		-6
~part	22	-9	-20	6	-13	6		-8	-15		10	8
~pass	9	8		10			-7		-10		-7		-6
~past	9	-8					13
~patc		10	-10
~path	-9	14							9
~pati	8							-8				-8
~paus	-29						-6			47
~pay$						18				-7			7
~paya	13
~payd						7
~payi	-8	-7				26
~paym	-11				11							11
~pays													18
~pcor	18	-9	-8
~pdat		7	-10							18	-9
~peac	-6					8						6
~peak	11		13	-11	-7
~peal	-9												20
~pear	11	-15											9
~peas	-13	-7	-10				9		16
~peci									-7			15
~pect	12	-21	18		-7							-7	-7
~ped$	11	7			11		-9	-8	6			-10
~peda	9		-9
~peec	6
~peed	15									-7
~peli	8
~pell	10								-10
~pelt	18
~pen$	6	-12						28	-13
~pena			13
~penc	6							7
~pend	-7	-8	-9	-8	19	7				12
~pene	14	-7		-8								8
~peni			-8					16
~pens		10	-11		15	7		-8	-7		-10
~pent	16	10			-9	-14		-11	-9				10
~peop	16		6	-9				12				-8
~per$	14				-7					-13		-7	19
~pera													10
~perc	-7		-8				11						15
~perf	-30	6	-13	14	9				9			10
~perh	14	-7
~peri	-11		-10			13	-6	9	-9	-9		12
~perl										7		9
~perm		-7		-7							31
~pero		-9	18
~pers	8	10	7			-7
~pert		8
~perw			10
~pes$			6
~pet$	-10	12	8
~pete	23	-7	-7
~peti		20	-9
~phas	-12							19
~phel												8
~phil	11	-10
~phol			7			-7						17
~phon	23	-6		-13		-7	-7				-6
~phot	15		-18
~phra	7
~phs$	7
~pian	9		-8
~pic$	31	-11	-10	-15						7
~pici	13					-6
~pick	-6	-17	8		19		14	-8			-7
~pict	13		-7
~pie$		22	-9
~piec					9
~pies			6
~pige	-16	16
~pila		-6	12
~pile									7	-6
~pin$	-19						29
~pine										11
~ping	-8	-10	13		8			-11		9		-8
~pini			-14	21
~pint	12
~pira	-14	19							7
~pire	-11				-7								19
~piri	15
~pita		13	-8						-7	11	8
~pite	6		-7									8
~pity	-7		7			12
~pizz	-12	11		-7							14
~pjac	15		-9
~pkee	-7				19
~plac		10				-7		-8	-8				14
~plag	-7			9
~plai				-10							-7	16
~plan	19		6								-26
~plas					10	-6		11			-7
~plat									11
~play		-12		-10	-11	-10			-9		37		15
~ple$	18	-10		-6				8
~plea	-14								10			-8
~pled	-22		-7	17		10
~plen											8
~ples													6
~plet		-6	-10								17
~plic	-18	11	14
~plie	9	8										7
~plim	9	-6	12
~plin	-19	19		6
~plit	17
~ploi	9
~plot	15
~ploy								8
~pls$	-11		-7		12		11			11	-9	-11		-7
~plug								-7	19
~plum		19	-7
~plur					14
~plus	-12	19	-13	9	-8	7
~ply$	31	-18	-16				8
~plyi											13
~plz$	-13							14
~pock		-6	-8			14
~poil	8		13
~poin	10					-7							10
~poke			-9									20
~pole								10
~poli	12	-9	18	-6
~poll		-9						35	-17
~polo	15	-12
~poly			7
~pon$	-8										7
~pond					12							-7
~pone			9
~pons		8
~pool	9								7			-11
~poor		-8	-10		-11	17	6	-7	17
~pop$	8
~popc	18	-9	-8
~popp	14	-14	14								-8
~pora	-20									30	-6
~port	11	37		-15		-7			-11	-8	-6
~pos$	8	14	-6						-10
~posa			8			-6			14				11
~pose		-24	32		-8	-7	-6	-9	11	-7			27
~posi	-11	23	10	-18					-10	-7	-7		8
~poss	7	11	-8								-8
~post					-6				9			-6
~pot$	-7	-8				12				12
~poth													10
~pott						11
~poun	23		-7
~pous	-7										12
~powe	-8	-7	13						10			7
~ppar		10
~ppea	10	-9	-9										12
~pped	13				11		-9	-7	10			-7
~ppel	7
~ppen	13	-8									-10	9
~pper		7			-10	10						-10	15
~ppie	-9		7
~ppin		-20			8	11		-10	6	8
~ppl$	21	-10									-8
~ppli	-13	11	10									9
~pply	14										11
~ppoi	-9						16
~ppor		34		-14	-8					-7
~ppos		-21	52	-11					-8	-7	-7		-7
~ppre	-7	-12	18						10
~ppro	-7	26	12	-8				-7	-6			-7	-7
~ppy$		17	-9		-12	6	-9			-9
~prac	-8		-8	16
~prai	-13											14
~pray	10			-12			21			-7
~prea	22		-9
~prec	-12		9						8			15
~pred		13
~pref	-19		-11	18				15	-7		13		-6
~prej	-13	12									8
~prem		-8					9
~pren	8	-10	6
~prep					7								10
~pres		-20	-17	37				-6			-6		-9
~pret	17	-17							6	-6
~prev			11
~pric	14	-7			19	-10				-8
~pril	17					-7
~prin	28	-26	-8	9				-8			-9
~pris	16		-6
~priv	19	-9
~priz	-10		12
~pro$	-21	46	-28	-8						-6
~prob	33	-10		-14				-11
~proc					6		7		-6	10			-7
~prod	11								10
~prof	23	-16	-7
~proj	7							-8	13
~prom	14
~pron												14
~proo	-9					26			-9
~prop	-6				-9	-8			19	-6	-6		30
~pros	14								7
~prov	-20	48	8	-26	-7	-8		-9	-19		-13		-10
~psal	-11	13	-6										12
~pse$	-10												13
~psed	-33	15	26
~pset									10
~pted	41	-10	-14	-6
~ptem	9
~ptin	11	-6
~ptio	22	-8	-17
~ptop	12
~pty$			-8		-7							18
~pub$				-6							17
~publ	-6										9		8
~pudd	6
~pull	7	-11				-6		-10	27
~puls			10
~pun$	12	-6	-19		-9	27
~puni			16
~puns	7								-14				15
~pupp	-10	-7		12
~purc	-9				41	-15							-6
~pure		10	-22	11	-7		17
~purp	-14		9									8	14
~purs	-10				11						15	-6	-7
~push			-9				8	9
~put$							-7	14		13	-8	-7
~pute		-6	15							8		-7
~putt	-14							10					15
~qual	-11	-14	20
~quar						9						-6
~quea	7					7
~ques	14	-13						10	-7		-6
~queu		13						12				-8
~quic	-6	11	11		11
~quie	15					-10				-14			7
~quir		-10			20
~quit		-9	-14		-14		-7		-6	14	35	-8
~quiz	-7		10		7
~quo$			22	-10
~quor			-7	17				-6	-7	10	-8
~quot			-18									8
~rab$					10
~rabb	-20	7	-7		22
~rabl	-26	30	-12					14	-9		11		-7
~race		-10	-14	12					8
~rack	10	6						-9					10
~racl	-11						14					11
~ract			-10	9		-10		-12	26			7	-12
~racy								12
~rade	-11	10
~radi	-15			13			8
~rado	-10										9
~raff			10				7
~raft		10	-11						12			-6
~rage	11	-8							-7		20
~ragg	25	-9
~ragi		-7	12
~rago	-8		7
~ragr	12		12								-7
~raid	-8	7	7
~raig	6
~rail		-8	12										9
~rain		11				11		-8	-9	-8
~rais		9	9	-6					-9
~rake		-7	10					9	-8	8
~ral$		-23		33	-6		-6	-7		-8	-6
~rali	11			-6
~rall	14			-11
~ram$	7	-12	-9	15
~rama	13	-12	-8	8
~ramm	18							-7
~ran$	-15	12	18
~ranc	20	-18	-7
~rand					-11		16		-7	-8		9
~ranf	-8					12
~rang	30				-15	-13
~rank	-9									10	8
~rans	16		-14		-10	11						13
~rant		-8	-7			11			8	7
~raok	20	-9	-6
~rap$	6		-8		7	-6			17			-11
~raph	12		11								-7
~rapp	17		8					-6	-10
~rapy	-8				15
~rari	-11									22
~rary			12						-9	11
~rase									11
~rash	29							-13
~rass	-11							-8	21
~rat$		-8	12					7
~ratc	-25		14						18
~rate				-8		-11							10
~rath		15	-13	-6
~rati		-8	7		15			-9
~rats		-7	11
~ratt	-16						23
~ratu												12
~rava	-6						11
~rave	15	-10								10	-7	-8
~ravy								-8				7
~raw$	19	-14			-7				17	-6	7
~rawb			8
~rawi	7	-8	9					-12	8			-9
~rawl	-6								18
~rawn	-14		-8					-12	36			-8
~ray$	14	-16		-15			16		-8
~rbec			-8						15
~rbid	-8												13
~rbs$	19								-6
~rce$	8
~rcel	-10											13
~rcen	-6		-8				11						16
~rch$	22		-9								-8
~rcha					35	-12					-7		-6
~rche		9
~rchi	19	-14	11
~rchs					9
~rcis									6		7
~rday	14										-8	8
~rded	-9	11
~rden	6			-10	-7	12
~rder		-14	-9	-9	29	-7			14	-8	-9		-6
~rdic	10		-8									12
~rdin	-18	17	13	-9					-11	6
~rdle	-11							19
~rdly	17					-10
~rds$	7	13	-23		-8					-7			12
~rdue	-12	21
~reac			-7									18
~read	23
~reak	16					-7	-6	-8
~real	10							-7			7	-7
~ream	30	-8			-22
~reas		8			-6	8
~reat		-12	-11	17	8	-8			12		-12		9
~rebo	16
~rebu	-12	19
~reby	-38	18		-13	8				10			-8
~reca	8	14	-20						10
~rece	14	-16	-11	8							-8	8	8
~reci	-6	-6	11						8
~reck	8	11	-11
~reco			13	7		-11					-8
~rect	11			-11	-9				-15	-8	11		-7
~recu	-7	-15		27
~red$		-6	35	-15	-13				-12	-9		7
~redd	23		-27					-14	16
~redi		8	-6		-12	14
~ree$	7	11	-9	-8
~reed	18		-11
~reen		16		-7	-7					6	-8	-6
~rees		-8	27			-6
~reet	7	-7
~reez	-23	-7					-6		13	38	-7		-7
~refe	-7		-16	11				18	-10		10		-7
~refl									9
~refo	-17		8									9
~refr	9
~refu			16		-8	12	-8	6
~rega	-18	9	7	7				14
~rege	-21	11	6								9
~regi	-7	-9					-8	-7	-7		29
~regr	11	-21	11	-10					9
~reje	-16	-28	46	-9					-7		-6		-8
~rejo											8
~reju	-13	12									8
~rel$	16	-6
~rela					7
~rele		-9						14	-9			11
~reli	-7					11
~rell	-7								11
~rely		15			-9	8	12	-9	-14	8		-15
~rema			-7				7	-12		15	-13
~reme	18			-11		-13
~remi	42	-19	-14
~remo	-9	-11	-11				-7		23	-11	29
~ren$			-7								11
~renc	-12	16		9						8
~rend	12							9		-7	-7
~reno									10		8
~rent	20			-6	-11			-8	13			-8
~repa	-23	10				16			7				8
~repe	-6	10		-7				-8	7				18
~repl	31	-19	-12				7	9	-7			-7
~repo	25	-8							-10				6
~repr	24
~repu	-6										12
~requ	-11	-8	7							14
~rer$	34		-17		-8					-9		-6
~rere		15						-9	13			-10
~res$	8	-18	-12	6		14		-7	-6		-7		7
~resc	-29					8		-7	30
~rese	14		-21	34				-9	-7	-9		-13
~resh										9			8
~resi			-10	-9	-8	-8			-6	-10	42
~resp			15	6						10		-18
~ress	26		-10	-17	-8						-7
~rest	8		-16	15	-15					18
~resu	10		-17			7				-6	11
~ret$	13		8					-7
~reta					18
~retc	10				9
~rete	8	-11	8	-7					8
~reti		-7	-9			-6	-8	6		-7	29
~retr	-19	-7		17				-15	35		-7		-11
~rets		-8	9						12				-11
~rett	16	-8	-7
~retu	-15	-14	14		-8	20					14
~reve	-20	-20	24							-8	22
~revi	10	8	12	-12					-16		-6
~revo	-20		14						10
~rew$	39								-12
~rewa					7
~rewe											9
~rewi			-8			9		8	-6
~rewo	14								-6
~rewr	13								-8
~rfec	-16	8	-12	16
~rfei	-22				-7						32		12
~rfew													14
~rfor	-20				11				13			9
~rful	-22	8	-6						17		7
~rge$	-8		8		28						-6		-8
~rged	-9											12
~rger	12	-7								8
~rget		7				-7							13
~rgin											8
~rgiv	-6	18
~rgot	21
~rgue	17	7										-9
~rgui	11
~rgum	12		-19								11	12
~rgy$									8
~rhap	14	-7
~rial	15		-7					-14
~rian	22	-11	-14
~ribb									9
~ribe			13	-7		9
~ribl	9	10		-9
~ribu	15
~rica	25	-8
~rice	12	-8			19	-10				-8	-6
~rich	-6				-15	18							7
~rici	8
~rick	33	-11	-14	10			-6		-10	-14	-8
~rict	19		-12
~rid$	10								12	-7	-7
~rida	10	-10	-11									-7	18
~ride			7
~ridg	8	-9	10									9
~ridi								9
~ried	23	-7			-6				9		-7	-7
~rief	15	10	-6									-12
~rien	14	-11			-6		-6			-10			-9
~rier	-11	17	-6
~ries	11	12	-14					9		10	-9
~rifi	-8						11
~rifl	16
~rig$										7
~rigg	-11				7			17	-10
~righ	-14		-8		9			13		-7		11
~rigi	7		11
~rike	-10		-10	-7				-8	22		18
~ril$	17					-7
~rill	11
~rily	-11									21	-6
~rim$	11
~rimm	-6		11
~rina								10
~rinc			-10	17
~ring		-7			12		-8	9				-7
~rink	13										-8
~rint	36	-22						-8	-6
~riod	-18	6	-7					13	-8			10	8
~riou						-7					16
~rip$	-25								25	10
~ripe	11
~ripp		9	-8			6
~rise	22		-8
~rish	7	-8				6
~risi	7
~risp	11
~rist	13											-7
~rit$	15
~rita					8
~rite				8			-6		7
~rith	16	-9
~riti	7	14	-12						-9
~rits						9
~ritt									8
~rity	-13	17		-10									10
~riva	18	-9
~rive	14	-7								13	-7		-6
~rivi	17			-7		12
~rize	-9		12
~rizz						11
~rked	23	-15	6						-7
~rkee					10
~rker										8
~rket	7				22				-11
~rkey								8
~rkin	-7	-7				11						7
~rks$		-16	23	-8		-13			-9			9
~rksh							13
~rlan	9	-15	-16	24
~rld$	17		-9
~rlfr	9
~rlie		15	14									-7	-7
~rlin											6
~rly$		-10	7
~rmal	-30	-18		37	-12	-9			-7				28
~rman	-22	-8		-11		-7			10	23	23
~rmat		31	-22	-7					-15	-6		12
~rmed	10	-6	8
~rmer	13
~rmin	-7		7								10
~rmly	-9	9
~rmou	11		-10					6				-6
~rms$	17	-7				-8				7
~rmul	9
~rnat										20
~rned	7	-6	7			7		-7	-9
~rner	-18	8			17
~rnet	6									15	-7
~rnin	9	-8	20	-8			-9		-7		7
~rnip			11
~rnme	-7	17
~rnoo	15
~rnou	23		-6	-9
~rns$	-20	9	7	-7			-9	13	-7	11	-13		9
~rnt$	-10			6									6
~roac	8		13
~road		-7								8
~roas			-8						12
~rob$	19		-8					-8
~roba	9						7
~robb	7
~robi	7							6
~robl	6
~robo					6	9
~roce					6		8		-6	11			-7
~rodu					-7		6	-7	8		-6		18
~rofi	21	-16	-7
~roje	7							-8	13
~roke	7	-6						-6			6
~rol$		-7					20			-12
~role							11
~roll	23	-8	-12		-14	-10	44		-11	-10		-8
~romi	11				-9						6
~ron$	-14						22
~rong	6				-7
~roni	14	-6
~rono												14
~ront	-11											12
~roof	-21	11	-7			28	10		-10		-7
~rook	-10		6
~room	13		-11	-9								12
~root	14		-7	8					-7
~rop$	7	17	-7	-12	-16		-7			-11			11
~rope	-6		-10	6								10
~roph				10
~ropo					-6	-7			21				21
~ropp	-13	-6						-8	20		14		6
~rops	-35		20	-7	-14	-9							42
~ror$	-8	-9	22						7
~ros$	17
~rose		-8							8			11
~ross		9				-6					8
~rost	-10		-7						15		18
~rota		13					-7		-9	7	-7
~rote	18		-7
~roth		8
~rott	-11		7			11
~roub	-14	-6	7		6	11			14
~roug	8	12	-13				-7		-8			12
~roun	-10	7		8	-9				-6			10
~roup	20		-9
~rous	8							-8
~rova	-10	16	11
~rove		35		-21					-18	-7	-11		-9
~rovi	-16	19	7	-7						11
~row$					-13		28	-7			-11	-6
~rowa	9
~rowe						11						7
~rowi			6				-7		-8		18
~rown	-14	7			7		10
~roy$	8
~rplu	-7	13
~rpor			9
~rpos	-19											7	32
~rpri	16		-6
~rran										7
~rras					6				12
~rrat	7	-9
~rrec	16			-10	-8		-6		-14	-8	11		-7
~rrel	9	-6	-8									13
~rren		15	6
~rret			9
~rrib	9	10		-9
~rrie		14	-13								-8
~rrin		7									11
~rriv										10	-8
~rror											7
~rrow	21		-14		-6	11
~rry$	9				-11				8
~rsar	12
~rsda	14	8	-8					-10
~rse$	-10		19			11				-6
~rsed	-13	6	12
~rsel	16	-8	-13						7			12
~rses		-8	11
~rsh$			9
~rshi	-18	-7	14							12	17
~rsin	-12		8								7
~rsio			-8					7	11
~rson	40	-12			-9						-7
~rst$	17			-7
~rsta	19		-10	12	-7
~rsto	16	-7									-10
~rsua	-9	14
~rsue	-7										14
~rtai								18			7	-10
~rtan	8
~rted	18	23	-19					-14
~rtee						14
~rter		30	-13	-8						-7	-6
~rth$	12		9		-8	-8			18	-7	-8		-6
~rthd					8								7
~rthe			-12					10		13
~rthw	-14					11		10
~rtic	-8									7	7		6
~rtie	9											6
~rtin	-14		-12		13	-10		16	-9	22
~rtio	-8											7
~rtne						6
~rtni	-13									22
~rtoi		11
~rts$	8	-15	23		-8			9	-14				-12
~rtun	-12		13								10
~rtur	13
~rty$	22	-7	-28		-10	22	-6			-6
~ruar	13										-7
~rub$	-9			17					8
~rubb		14										-7
~ruck		-6	10		6				6
~ruct			11
~rude	16	-13	10
~rudg	-14	16				6
~rue$	13		-11									16
~rug$	-11	-10	-10	26
~ruin					-7					10
~rule												9	21
~ruli			-7			8						10	-6
~ruly			7
~rum$			-10	17	-6		-11	-7	-7	10	-9		12
~rumb	-7	10
~rumo	22	-9
~run$		15	-8		-13			14
~runn	14		-7				-7		15
~rupt	-9		14
~rush			9
~rvat	-15	21
~rve$	13		-14									9
~rved	14											-16
~rvel	7
~rves		-8	-7		-7	9				14
~rvic		14
~rvin	-6							7
~rviv	11						9
~rwar		6	-9					-7	12	-7			22
~rwis												14
~rwor			11
~rybo					7			16
~ryin	8						6
~ryon	16			-6	-20	-6		7	-7
~ryth	10	11				-8
~sabb										19
~sad$	21											-6
~safe		-7	8	8	-10	-10		11
~sage					-7		-9			7
~sagr	7
~said	12	-7
~sake	-11		6	12
~sal$	-12		9		-6	-7			14				15
~sala	-8			15
~sale		-12	-6		10							15
~sals	20		-7
~salt		-7											6
~salu								10
~same	10		-16		6		7		10
~sand	13
~sant	22	-7	-11		-13		9
~sapp	-10	-26	30				14
~sary		10
~sat$	6	-14						12
~sati	10
~satu											-6	10
~saus	12	-9		12			-8
~save	9		-11		-9				7
~savi	37	-8			-20	-6
~saw$	8	-6	8
~say$		16				-8
~saye			11
~sayi	25		-21								-9	7
~says		6		-11		-8		-6			-7	14	-7
~sban	7		-8									7
~scal			10
~scam												10
~scan	7
~scar	14	-6	-8						10
~scat	-17	-9	8							11	11
~scen	-6					9
~scha					-6						8
~sche	10		8
~schi	13
~scho	11	8	-12	10					-8
~scie			-13	22					-6
~scin	-20							-7	27
~scon		7	-11						12
~scop	9
~scor	13
~scra	-17	19						-11	22
~scre	23	-11	-9							13	-7
~scro	16	-6
~scru				7
~scue	-12					9
~scui	-6	10	6
~scus	12		-11					12	-10
~scut								-7	11
~sday	17		-12		-7	6		-7
~sea$		-7	7						13
~seal		9	-8
~sear	14
~seas	12						-7			7
~seat	-31			9		-6	-7			13	20
~seco	19			-7
~secr	10	10
~sect	23	-16			-6	6			-11
~sed$	7		18	-7	-7							12	-7
~see$				-11			8		-14				-6
~seei				8								-6
~seem	21	-20
~seen	18	-10							7			-8
~sel$	11
~self	-9			10	14	-6	-7			15			-12
~sell	10	-13			10	-6						14
~selv	12								9
~sely	13					-8
~seme	-6						12
~semi	16
~senc	-12									24	-7
~send		-9			-12	17		19				-11
~seni	19		-10
~sens	23				8							-15
~sent	-13		10	25	-6		-6	-7	6				-8
~sepa	-18	-6	14										13
~sept		11
~sequ	-8								9			8
~ser$	29	-8	-13				8					-7
~seri									-9		20
~sero	7
~sers	-9		10
~sert	-6											7
~serv		26	-20	-8		11					-6	-17
~ses$	11	-6	-8			-7	-6			-7	-7	7	7
~set$	24	-7	-17	-7		-7	-8			18		-6
~sett	-10		-9	8	-7		10			-9			7
~seve					16			-9	-8		-7		11
~sfer			-6		-7							16
~sgiv				9						8
~shak	-16						36
~shal	-8												20
~sham				-14	9			-7	14
~shan	-6					6					17
~shar	-6	6	-7			9					15
~she$	31	-6	-12		-9						-8	-6
~shed	22		-8	-14			-7				11
~shee	-16		8	8		13
~shel	-21				25					9
~sher	-6								7	8
~shes		-12	24	-17
~shif		-6	15					9				-13	6
~shin			-6	14	7				-8				-8
~shio				13
~ship	-19	14	10	-9	-11		-7	-6	-10	12	18
~shir	-15	-9	18				13
~shoe							14
~shoo						6
~shop			-6		40	-13	-7			-7	-8
~shor		17	-9							-7	-8
~shot	-10	11	-7						18
~shou	40		-23	-9							-7
~show	7		20	-10		-6			-18
~shre	16	-11	-7					-14	16
~shru	-11	-10	-10	26
~shud	23				-14
~shut	-16	19	-10				8
~sibl	20		-10								-7
~sic$	14
~sick		-9		14						20	-12	-9
~side	15	11	-16	12	-9			-7			-7
~sidi	-17		17	-6
~sidy				10
~sies	-10	13	-6
~sigh	6
~sign		22		-13	-12	-11	-8		-10	20	18
~sile	30	-9	-8	-12				8
~sill	-6	10										10
~simi	9
~simp		-9										7	10
~sin$	-10	-7		12									10
~sinc	-9	19		-6	7		-6
~sine									-7		9
~sing			6				-8	-10				-8
~sink		-8	8				8
~sion		-8	-14	12				18
~sir$	-9				18
~sis$		-11								12		8
~sist	20			-9						8	-6		-12
~sit$	-16	-6	-14	29
~site		19	-9		-8	-6					6
~siti	-17	21	16	-23						-7
~sitt		6	-14	23
~sity	19
~sive	-17		16	-7	7
~six$	10	-18	-17	-7		12	34			-9
~sixt	9		-7			8
~size	7						7		-8
~sked	21	7	-21						-7
~sket		-7	-7		14				11
~skin	28		-8	-7	-9
~skip		-11							11	19	-6
~sks$	23	-13
~slai	15
~slan	15	-7
~slap		8
~slat	-13	-7											22
~slee		6		-9	-10	7				14	-11		-6
~slep	-7	8	6
~slid	-13					15
~slig			-9
~slik	6	11							-7
~slip					-9	18
~slog	11		-7
~slow	42	-8		-17								-21
~sly$		16		12	7					-8
~smal	12			-7	-7	6
~smar					8
~smel	9											6
~smil	-14	21
~smis	-7											17
~smok	28											-12
~smug					12	-6
~smut	18		-15
~snac	6
~snag					18	-13
~snap	-7				20	-6
~snoo	-12									22	-6
~snor				7
~snow	37	-12									-12
~snt$	-12	-13	20
~sobe	-11	-18	29
~soci	11
~sock	14										-6
~sofa		13	-7
~soft	-13		12	6
~sola	-10					12
~sold	-17	28	-18		10						8	-8
~sole	-7		13
~soli	-11	18
~solo												8
~solu		-11	19	-12
~some	34		-6					-8			7		-7
~son$	20	-15									-11	9
~sona	11	-15	10										7
~sons		8	8		-14							9
~soon	-12		21
~sor$	9								10			-8
~sorr			8		-6			-10	9
~sort					8
~sory	-9	8	8
~soun	-12	15		-6					10
~soup			7								8
~sour	25		-10						-7
~soz$	-10	-9	12					-6	18
~spac	8
~spai	6							7
~spam	11	-6	-8					-6	18
~spar		18
~spea	9		14	-10	-7
~spec		-23	14	9			-7		-9	12		7	-7
~spee	16									-8
~spel	20			-6					-10
~spen			-7		14			-14		12	-6
~spic	13					-6
~spin	-22						29			9
~spir	12				-8								12
~spit	6		-10						-7	11		6
~spla					11
~spoi	8		13
~spok			-9									20
~spon	14	8										-12
~spor			19
~spot		-6				17				10
~spou	-7										12
~spre	24		-8
~spri		-6							10		-8
~sps$	-27		21
~sput	13											-6
~squa	-19		8			9
~sque			8
~squi	8
~squo	7
~srea		11	-7
~sry$	13	12
~ssag					-6					9
~ssay		-8	-13						10	12
~ssed	14	8	-11			-15	-7			-9	-10	14
~ssen	-30	30	27	-21					-7
~sses	13	-6	-8	-7									6
~sset	11	-7
~ssib	8	10									-7
~ssic	13
~ssig	7											-8
~ssin			10		-11	21			-6
~ssio	16	-18							7			-16
~ssiv	-12		17							6
~sson			6
~ssue	8
~ssum	13	10	-10			-7
~ssur		-15	9						9
~sswo	18
~sta$	-17	10	6								10
~stab	6	-17	6		7			11
~stac		-9	-6	10				8
~stag		7
~stai		-12	-22	47	-7	-8	-6	-6	-8	-10	-8
~stak	9		7
~stal	8		-9	-9
~stam	6	21	-6									-9
~stan	-13	-8		22		-9						10	-7
~star	18		-9	-10	-11		-6	12		8
~stas						6
~stat	-16	14		-13		-9			-6	12		14
~stay	23	-18	-16	17				-13	-19	15	-6		7
~ste$		-8			7				9
~stea				15		-7	-6			-7
~sted	-7	6							11				7
~stee			7
~stem			-9						8
~sten	-16		-16	34					-8	-7
~step	28	-8			-13	-10	-13			12	-7	-6	8
~ster	8	-14			-9				-8		30
~stia	-19	-8		30
~stic	10	9		-7		-9				12	-12	-9
~stil	29			-7					-6			-6
~stim	-10				8
~stin		-13	-9	12	10	-7		-7	17	9	-11	-6	-8
~stio	16	-11	-11					14	-10
~stit			14
~stle	-17		22					7
~stly	9	-13
~stma	14											-6
~stoc					7	8						-6
~stol	18				-8			13	-15
~stom	25	-11		-7		-7
~ston	-12	17						9
~stoo	12	-6									-10
~stop	19		-7									-10
~stor	15		-13	-8	13	-8				-8
~stow		9				9
~stra	15	-8	-9
~stre	7
~stri	-6		-10		-7			-9	19		15
~stro	11	-6
~stru		-7	20
~stry			7				8
~sts$				-8			7	-6					22
~stuc	20
~stud	29	-6											-9
~stuf	11
~stun	10
~stup		15			-7
~stur	-6			10
~sty$												-9
~styl	7	-6	6
~suad		8
~sual	26		-16
~suan					6
~suas		10
~subj			-6	6
~subm	-26	-10			-9	-6		13	17		-6	-9	34
~subs	16	-19	11
~such	15		-14	6					-8		14
~sue$	8
~sued	-6										14
~suff	7								7
~sugg									-6				11
~suit	17										11	-12
~sulk	12
~sult	7	-9	-17				23				-9	7
~sum$	12		-6			7
~sume	14											-7
~sumi		13				-6
~summ		-12				14	11	8			-7
~sums		-8							7
~sund	-8											11	16
~suns		17	-13
~supe	-14		11						12
~supp	11	29		-13	-8					-6
~sure		14					-7	-8	14			-10	-7
~surg		-6	9							8
~surp		9	-7
~surv	12						8
~sury	18	-7
~sus$	11	-10	11
~susp	10		-11			-7		-6		16
~swam	14
~swan	-8											8
~swap	-21			19	13	-9
~swea	14							9			-7
~swee		17			-8
~swer		-11		10				-9				20
~swim								6
~swin			18	-10
~swit		-11	9	15						16	-6
~swor	13	6	-16			8
~symp	9
~syne	-10					6							8
~syst			-9						8
~tab$					14
~tabl		-10			-7		8		6	-8		-6
~tach	11		-7			10
~tack	-10	-7		10				7	8
~tact	8								14
~tage	12	8								-7		-6
~tail					14							8
~tain		-15	-23	51		-6	-7		-8	-10	-6
~take	-8				9				10
~taki	8	-13	-8	11	-6	-7		-8	9	19		-12
~tal$	11		-7	13	-15					10		-6
~talk								9	-11
~tall	8		8	-6		-9		-9	9		-10
~tamp		13	8									-9
~tan$		-10	13
~tanc					6			11
~tand	-10		9			-7						11
~tane	-12			19
~tant	-12											17
~taph			-7								17
~tar$	-15	23
~tare	-15											13
~tari	11	-10							8
~tart	24	-10	-8	-9	-11		-6	12		9
~tary	-6							7
~tash						6
~tat$	-13	16			13	-7
~tate	-9	11							-13			21
~tati	26	-12	-19	-9				16	-15
~tato	6	-11		12
~tats	9
~tatu	-10			-10						23
~tax$	-10		20	-9	8		-9	-7	12		-11
~taxe		9	-7
~tay$	-7	-6						-10		21
~taye	10
~tayi		-13	-10	19
~tays	25								-20
~tbal	10
~tbh$											13
~tch$	-18	11	10	-6	-13	10	-7	-7	12	7
~tche	20	-12	-6	6
~tchf			6
~tchi			16	-13					13	-8		-11
~tcom	14			-7
~tea$	11	-12										14
~teac	-9	19
~tead	-7			16	6	-7	-6			-7
~team			19
~tear	-8								13		11
~tech	14	6
~ted$	27		-7	-8
~tee$	-8	7							10
~teen		-9	12		-10	28
~teep			7
~teet	-7	6	-12						16
~tegy					7
~tein			-13	17				9
~tel$	10
~tele	-16	23
~tell	16	-13		-6	8					-6
~tely	-12	8									10
~tem$			-9						8
~temb	9
~teme	-16											22
~temp	20	-10	-14	-12				-7		26
~ten$	11	-13			11	11		-12		-6	-9	-7
~tenc	17	-8		-7
~tend	28	-14		-6						-7
~tene												11
~teni	7					7
~tenn	6					8
~tens	-16	16		12
~tent	-7	10	-6	29	-7	-6			-9
~tep$	17				-10	-8							12
~tepp							-9			19	-8
~ter$								-6			15
~tera				-10
~terd	12		-9		6
~tere	15	-15	-9			-6			9	-7	-8		8
~teri		-6								14
~term	8	7				-8	-7			12
~tern		-6			-7					15	10
~terr	15			-9
~ters		9	15		-9			13	-12		-7		-11
~tert								12			7
~terv	11
~terw		10
~tery	8
~tes$	8	6			-6	-8		17				-10	14
~test	12	8		-7		12	-7			-6
~teve	8	-8	-8		10
~text	17
~tful	-13	-9	17
~than	11					-6			-8
~thaw	-6									22	-9
~thda					7				19		-7		7
~thdr	9	-13	-6	-6	-7	-7		-7	35	-7
~the$	11
~thei		-7	-11						7			10	10
~thel	-8
~them			-10		8	19	13		-8		-8	-7
~then	11				11	-8		-7			-9
~theo	12
~ther	17		-14	12
~thes	12	-8	-9	-15	-8	13			-12	22	9		-7
~thet	-7	13
~they	25						-9				-7
~thic	14
~thin	22	-7
~thir	14	-10	-27	12	-7	25		-8			-6
~this									8
~thme	16	-9
~tho$	18	-9	-7
~thol	-8	15	-7										11
~thor	15	-8						-7	7
~thos	21		-15			-14	11
~thou	-7	17	7			-12	-6	-10
~thre	14			-6	6
~thri		14	8
~thro	-12	7		-11	-11		31			-7
~ths$					10
~thst		7
~thum	-8	18	27		-8	-6	-7	-7	-9	-10	-8	-7	-11
~thur	18	6	-11					-10
~thus	-8	8	-7									12
~thwi	-14					11		10
~thx$	12	-11
~tian	-19	-8		30
~tiat	-12						18	10	-7
~tic$	22		-17								-6
~tica		10		-6						16
~tice		-7		-8	-7	-10		7			9
~tici	-14	9								8	8
~tick	-7	29	-18	10	7		-8			7	-10	-8
~tics	15
~ticu													9
~tidy		9	7
~tie$				-7		7
~tied													11
~tien	17							-7				-8
~ties	7	-14			-12		-6		-10				22
~tifu			14
~tiga		6
~til$	19	-10	-14	-12			-7		-10	47	-13	-9
~tile	-17	10					13
~till	24	-6						-6	-7	10		-8
~time			-9
~timi		14	-7
~tin$		13
~tine	-7	-8	-8	14				6
~ting	16							12	-8			-6
~tink	-12							19
~tinu	-14								11		17	8	-8
~tion	14
~tip$		-8			-8	10					10
~tipp	-19					13	15
~tire	-10	-10	-8			11			11		18
~tiri											25
~tis$			10
~tist		14	-7
~titi	16
~titl	23	-9	-7	-8		7			-8				8
~titu			13
~tiv$										19
~tive		11		-20		-8		-9	-11	23
~tize											12
~tldr	15	-10	-7										9
~tle$	15	-15	-9		-8		21		-8	-7
~tled			-7	-9								11	16
~tlem	-12	12			8			10
~tles	-18	17	8
~tlin		-7						-7	11
~tly$	19	-14		9						-6	11
~tmas	12											-6
~tmat									9
~tmen							9	-8			13
~tmrw	13	-7								9
~tner						6
~tney		7	-8						10
~tnig	-13									22
~tnot	17	-7
~toas	15						7					-7	-16
~tobe											8
~tock	15	-8			6	7						-6
~toco	27	-11							-6
~toda			-9							12		-6
~todd	14	-7
~toes	17	-8	7
~toge	-7			-7							16
~tois		11
~told	17		-16		14
~toll												10	8
~tom$	14	-9	6	-7
~toma	23	-11	17	-6						-10
~tome	22	-7	-9		6	-6
~tomo	19		-10							11
~ton$	17								-7	6
~tone		9	-7					9
~toni	21	-12	-10								-7
~too$			11	19		-6		-11	-12		10	-8
~tood	15	-6									-10
~took	44	-19		-8	-9		-8
~top$	32		-12	-9	-9		-7		-6			-6
~topi	26		-9	-13
~topp	-11			12								-8
~tops										-7			8
~tor$	27	-15			10	-7					-9
~tora								18	-7
~tore				-6	14	-7						8
~tori	16		-7
~torm							11
~torn	21	-8	-10	10					-7
~tors	-25	-15	11	14			7	8				7
~tort		11
~tory	33		-13			-7						-7
~tos$	12							7
~toss	-6	-12	-7		-17	11	34
~tota	8		14		-10					10	-7
~touc		-8	11					12
~tout	8		6					-7
~tow$		9				9
~towa	22	-10										-7
~towe	-13	10	-8					-9	10		19	10
~town	23	-15
~tra$		-14	16	-7				-6					8
~trac					-7	-9		-11	30	-7	-9
~trad	-12				9	-6	7					10
~trag		-10	14
~trai		12		-7	-8	8					-7
~tral		-18		34						-7
~tram	-13	-14	11	16
~tran	8	-6	-14			11						11
~trap	11											-11
~trar		-7	12
~trat	7							7
~trav										11	-7
~traw											7
~tray	23	-9	-7
~tre$			8
~trea			-17	15	9		-8		12		-6
~tree		-10	21								6
~tres		7		7
~tret	11
~tria		7	-9	7				-10	14
~trib	15
~tric	36	-11	-21	10
~trie	22						-7
~trif	16
~trig	-11				7			17	-10
~trik	-16		-10	-7				-8	22		18		6
~trim			11
~trip	11									11
~trl$									9
~troa			14
~trod	-14						10						20
~trol							7
~trop				10
~trou	-9		6		6	10		-12	18				-7
~truc		-9	18
~true	14		-11									16
~trul			7
~try$	9	-24	16	-12							-12
~tryi	9						7
~tsel	-6	-6	14		7			8
~tsid	24	-8		-7						-8	10
~tta$						7						7
~ttac						11			8
~tte$	15	-7	-7
~tted	6
~ttee	-8	8							10
~ttem					7			-7
~tten	27	-10						-9					-6
~tter	10			8			-10	-7		-7		-9
~ttin	21	-9	-16	7					-15	10	7		10
~ttle			-17		-9		24			-8
~ttli						6		-7	11
~tton	8									9
~tty$				8
~tual		8							-6		10
~tuck	20
~tude	20												-9
~tudy	13
~tues			-10			10
~tuff	11
~tula	18
~tuna	-9	-6	15
~tune					8
~tunn											7
~tupi		15			-7
~tura	7	10	-6						-7
~turd											-6	10
~ture	7	-11	-20					10		-7	-9	15
~turk								8
~turn		-6	13	-7	-12		11	-9
~tus$	-16	-12	13	-10			-8			38
~tute	-8	7
~tuti									7
~tuto	9
~tve$	-11									30
~twee	13	7	-11						-9				8
~twel			7
~twen	9		7		-8	12					-9
~twic	6	-7	9		-6							13
~twin	-11		7						14
~twis		13
~twit	6	6
~two$	12	-8			9			-9	-7
~type	13	-14										9
~typi			11										6
~typo	18		-11						-13
~tzer	7	-15	-16	24
~uabl					10
~uade		8
~uage	15	-11
~ual$	22	-9	6	-6				-7
~uali	-8		11
~uall	10		-14					6			8
~uant					6
~uare	-13		9			10
~uarr	10
~uary	22	-6		-6							-10
~uasi		10
~uati						-6
~ubbe		15										-7
~ube$		6					11
~ubje			-6	6
~uble		-19			16				10
~ubli	-8										9		8
~ubmi	-26	-10			-9	-6		13	17		-6	-9	34
~ubsc	7
~ubsi				10
~ubst			18
~ubt$	10	12
~ubts	7
~uce$	24				-7		7					-15
~uch$	21	-10		10	-11				-7		8
~uche	-21	10	16
~uchp	-7							14
~uck$	-9			-8	7		27	-8		-11	-13
~ucki		-13					14						7
~ucks								6
~ucky	-7						15
~ucti	-17		15			7						7
~uddl				11
~ude$		-14	8							-7		10
~uded	10	-9
~uden	20												-9
~udes			10
~udge	9	7			-7	-9			-7			10	12
~udgi						12						-6
~udgm			-9									16
~udic	-10	10								-8	25
~udit	10
~udy$	11
~ued$	-8	9									12
~ues$	16								-6
~uesd			-10			10
~uess	17
~uest	11	-13						10	-7		-6
~ueue		13						12				-8
~uff$	9							26		-7	-7
~uffe			-12	9					7
~uffl											19
~ugge								9	-8				10
~uggl	13
~ugh$		12	10	-8				11	-10
~ughe			9		8
~ughi	-10								11
~ughl												9
~ught	34		-8		-14	-7				-6
~ugly		11	-7
~ugus	17										-7
~uick	-6	11	11		11
~uide	6				8
~uiet	20		-6			-10				-14			7
~uild				14
~uilt	8	-11	-6								-6	18
~uin$	-10									10
~uing	6		-6								14		-7
~uire		-7			14						8
~uiri	-8				11					7
~uit$				-8	-11	-7				-10	28	-8
~uite											7
~uits	7	-6	10
~uitt	-12	-6	-9	-8						24	20
~uiz$	-7		10		7
~ular	7												8
~ulat	17		-9		6	-7
~uld$	36	-8				-6			-7
~ulde	-7	7
~uldn		15	-12	-9	-6				10
~ule$				-6								8	24
~uleb	-12	22	-11
~uled			9				8
~ules	9	-11	-9		-7		-7			-6	14	15	10
~ulin	11		-8			8						8	-7
~ulki	12
~ull$						-12		-13	25			-12
~ulle	26								-13
~ulli		-8							17
~ully	-10	-17	24		8	-6
~ulou								9
~ulso			10
~ult$	-9	-7					13	-6
~ulte							8
~ulti	14		-9				8
~ultr	18
~ults	21		-12	-7
~ultu						8
~uly$	-6			8
~umb$	-24	24	15	7						-8			-9
~umbe		11			-10	-9	10			-12	-10
~umbl	-19	24	-16				11		7
~umbr	-9					8			11
~umbs		14	18	-11	-7								-6
~ume$	25	-6										-7
~umen	12		-19								11	12
~umin		13				-6
~umma			-8			18
~umme	6	-7
~ummo	-12						14	10
~umn$	-22	6	14	8
~umou	22	-9
~ump$	-12		9						12
~umpe	9		6
~umpi	-6		10									7
~umps	-10	13									12
~ums$									7				-10
~unan	7
~unat	-12	-6	15									6
~unce	-7	-9	-10						8		18	12
~unch			-11					13
~unci	16	-6	-8
~uncl			-11				8						7
~unco	-13			-8		17
~unct		9
~und$	12	-8	6		-9		-10	-6			7
~unda	-13											11	18
~unde	6	7			-11		-9					7
~undi	-8	33	-17		-7							-7
~undo	-9											9
~undr					-10						15
~unds	11	-10			8						-8
~une$										18
~uner	-7	-6	9						10
~unfo	-9	-6	15
~ung$	-28	-15	25	27	-7	16
~unge	6	-10	8			7
~ungi					-7	12
~unio	15
~unis	-8		16								7
~univ	11
~unk$	13		-6
~unle	17
~unli	-18		6						7
~unlo	-10	-9	18			7
~unne									9		6
~unni	20	-7					-7
~unny	17	-14
~unpr									19
~unra	10											-8
~unre			-10								17
~uns$	14								-15				14
~unse		14
~unsh	6	6	-7
~unsp													13
~unsu								-8	23
~unt$												6
~unta	-12	-6	16
~unte		-11		-9	11								9
~unti				-12			-7			39	-12	-14
~untr	14	-12	9								-8
~unts		-18	14	-11								26
~unty	-16					13		9
~uor$	-12	17
~uoru			-7	17				-6	-7	10	-8
~uota	-13			6	7							9
~uote	17		-7
~uoti		11	-13
~uous	10
~upda		7	-10							18	-9
~uper	-14		11						12
~uphe												8
~upid		15			-7
~uple	-12				12
~upon	-8										7
~uppe	-7	10		-7		9
~uppo	13	31	-7	-13	-7
~uppy	-9	-6	7	8
~ups$				7
~upse									10
~upt$	-13		17
~urag			11
~ural	11	9	-7						-7
~urch	-9				42	-14
~urda											-6	10
~urde						7
~ure$			-13		-13				12			10
~ured	-7		18
~urel		12	-16	14	-7		18					-12
~urer		13	-11
~ures		-7		11
~urfe													14
~urge	-12		14		15					6			-6
~urin	21		-8							-11			9
~urio	21					-7
~urit	17		-12
~urke								7		8
~urn$	-15		12		-11		18	-8	-16
~urne	19	9	-11						-7
~urni	-16	-10	17			11					12	-9
~urno	23		-6	-9
~urns	-13		14	-7			-9	15		13	-11
~urnt	-10			6									6
~urpl	-7	12
~urpo	-18		9									8	14
~urpr	16		-6
~urre		15							-6	-7	15
~urry	24		-7
~urs$		-9		6							-12		10
~ursd	14	8	-8					-10
~urse			9			7			10				-7
~ursi	-7										7
~ursu	-11										18
~urt$		-8	-8	-8	14		9					9
~urta								9				-9
~urte	-12	-9		19		16
~urth	-8		15					10		11
~urvi	11						9
~ury$	16	-15	14	-10			-7		7			-7
~usag		7		11			-8
~usan		9
~usba	7		-8									7
~use$			16		-6				-9	11
~used			-10				8			6		7
~user								-8	6
~uses		-8							10
~ush$	8		-14			6	7	8
~ushe	12
~ushi	-15	-10	11	18
~usin	24	-11			-9	-7			-9	15	-8	-8	6
~usio	12
~usly		12		13						-8
~uspe			-11					-6		17
~uspi	13					-6
~ussi	15		-9					12	-10
~ust$	20
~usta	18											-11
~uste	-9							10
~usti	27					-8	-7
~usto	14	-10	7
~ustr			-7	8
~usua	26		-16
~usy$					13
~utab			9
~utc$													8
~utco	14			-7
~ute$	6	-14		8
~uted	15											-6
~utel	10
~uter	-15		13							9
~utes	12	10	-8			-6	7			-6		-6
~uth$		-15	21
~utho	9	-8							7
~utif			14
~utin	24		-6						-13
~utio										-7	7
~utne		7	-8						10
~utoc	26	-11							-6
~utor	9
~utra		-19		35
~uts$	26	-23										6
~utsi	24	-8		-7						-8	10
~utt$	9
~utta	-7	7				11
~utte	29						-21
~utti	-9		-6		-7			9					14
~uttl								-7	11
~utto	8									9
~utur									13
~uty$					14
~uyin	-10				32	-7
~uys$	23		-8		-8						6
~vaca											7
~vagu		-7	10
~vail		-9	-11		11							16
~val$		15	10									-6
~vali	6											9
~valu	10	8	-11			-9						6
~van$					7
~vanc	-8		12				6
~vant	11
~vate	16	-8
~vati	-18	22
~ved$	12	15	-17			6			-7	8	-8	-10	-7
~vege	8	-6
~vehi												6
~vein	-15										17
~vel$	16				-7						-8	13
~velo						7
~vely									-7		20
~ven$	9	7					-10
~veni									-7
~vent	11	-14	-13						10		-6	7
~vera	9
~verb			9						-6
~verd		13	-12	-6								13
~vere	-14	17	-13		-6	12
~veri		14
~vern	13	14	-17
~verr	-17	-11	31	-8
~vers	15									-7	-8
~vert		14			7	-13			13				-6
~very	20	9	-9		-6	-6				-6			6
~ves$	21	-12	9				-7	-10		-8	-13	8
~vest	9	-12	-8		24	-14				9	-7
~vet$			-11
~veto	-11	-8	24
~vey$						8
~vic$					14
~vice		19	-13
~vict			10
~vide	12	-6	9						-10
~view	-12			8					-11			7
~vil$	11	-13	12
~vill		10											7
~vinc			-7	8
~vind									9
~ving			10		-7	-7	-8		7				-7
~viou	21		11	-9				-8	-8
~vise	18	-9	-11				12				-6
~visi			-6					20	-9	11
~vist	11
~vite										8
~vity		12	-10				11
~vive	11						9
~voca	7		-6
~voic	-7	7	6	8	-7	7	-7	-6
~void		9						-9	7			12
~voke	-18						10		10	13
~volc	-13		15
~volu									6
~vor$		16		-7		-7
~vota	6							10	-13
~vote		6	9					18	-8
~voti	-9		14		-6			26	-12
~vour		27	-7	-10	-6						-7
~vult				6
~vuor	-12	17
~wage						12
~wago	-17	25		-6
~wait	13	-9			10		-11				-8
~wake			-6		9					8
~walk	11	-11	10					-6	-6		8	16
~wall		-10		11	12
~wamp	14
~wand						7
~wann	12
~want	10		8			-8		-8			7	-11	-7
~wap$	-22	6		19	13	-9
~war$	16
~ward			-8					-6		7	-6	-12	13
~warm			10							8	-7
~warn	7
~warr			-7							8
~wars	7
~was$	27		-6	-8	-7							9	-6
~wash			-11	6		11
~wasn	39		-15	-8								-11
~wasp	-23		21
~wast	-10								14
~watc	22		-13		-9							-8
~wate	-11									12
~wave		8				7
~way$										11		-7	-6
~ways	18	-12		-6							9
~wbie	6				-8								13
~wbri			8
~wcom	25		-16		-6
~wear	28	-8	-8		-9						-10		10
~weat	8	-11	-12					14
~wed$						7					-9	15
~wedd	-25		14							14
~wedn	15
~week	15		-8							12	-8		9
~ween	12	7	-11						-9				8
~weep	-21	23
~weet		11			-8
~weig	14
~wel$	-13							-8	12		20	10
~welc	24		-6
~well										-8			-7
~welv	-8		8
~went	36	-12	6	-9	-13						-12
~wer$	13	-18		6		-10		-10		-10	-11	27	-6
~were	26		-10
~wers	10	-11						-10	16
~wes$						-7	8
~wet$			16	-15
~wful		-8	9			6						9
~what	31	-9	-9
~whee			-8					6
~when	19		-6	6	-7			-12			-8
~wher	12		12						-14	-10		-6
~whet	36	-11	-15		-6		7		-10			-14
~whic	12		-7							-8	-7	-6
~whil	-13				21	7	-9		-10	15	-12	-8
~whin	-7	6
~whip		-6	7
~whis	-8	-9	19					7
~whit	-17		-18	22					11
~who$	29		-10	-7	-6								8
~whoe	8												20
~whol		-8							21		-6
~whom	-9				9								11
~whos	32	-6	6				-10						-13
~why$	27	14	-11	-10					-10
~wice		-6	9									13
~wich		11
~wife	21		-6						-10
~wifi	20		-8
~wig$	-7						8					7
~wiki	25		-8	-7
~will	17	-7		-9	8							-9	-6
~win$		11	6	-8	-7	-8
~wind	8			8						-9
~wine	-8	-10							7
~wing			7	-7				-13		-9	20
~winn	13		-9		-6								10
~wins	-23	16	-9						12		9	9
~wint		-13	9		6					9	-8
~wipe						9
~wire	9
~wiri	-13	-10				18				8
~wise						-9						13
~wish	18							-14
~wist		13
~witc	-7		20							17	-6
~with									10
~witz	7	-15	-16	24
~wiza			12
~wks$										8
~wkwa	19											-9
~wls$	-15		19
~wly$	22			-8							6	-12
~wner	18	-9
~wngr	-14		-11	27
~wnin	12				-11	-10			7
~wns$	-6											6
~wnvo	-9	-18	31	-7
~wobb	6
~woke	-10	10	7
~won$	-6				-11						12
~wond	-10							-6	10		16
~wont	14
~wood	20	13	-7								-7
~word	23		-9		-7				-9		-7		12
~wore	-8					10
~work			7	-9	7			-7	-7		-9
~worl	16		-10
~worm	-11	25	-6
~worr	21		-11
~wors			8			8		8	-7
~wort	7				-8				21
~woul	15	-10
~wow$	24		-7									-6
~wrap			8		14	-6
~wrec	-11	18
~writ		-11	10						8
~wron	7	7			-7
~wrot	18		-7
~wud$	28	-6					-7	-10
~wyer	31			-9									-6
~xact	9	-7				8
~xagg	8
~xam$										11			6
~xami	6
~xamp	13
~xams	-7	-9	14							7
~xcee													8
~xcel	14
~xcep	6										11
~xcha			8
~xcit										9
~xcus	-10	-8	14							9
~xed$	15	-10						15	-12
~xemp	14								-7
~xerc									6		7
~xes$	9	14	-14
~xfor	7
~xhau	10											-10
~xhib	13											-8
~xing						11		-7	19
~xist		-6	15
~xit$			-9							-8	23
~xpan	10		7										-6
~xpec	13					7
~xpen	-18		-6		20	12					-7
~xper	10									-6
~xpir								6					8
~xpla	9		13								-8	-7
~xplo	13		-7
~xpre	16
~xtra	6	-7											9
~xty$	9		-6	9
~yabl	13
~yank	-13							-13	31
~ybe$	17							-6
~yboa	13	-10
~ybod								11			-7	-6
~yday	13				-7
~yea$	-26	50	-25
~yeah		12		-9					8
~year	24		-18	-7	-8	11	-7			-11
~yeas		8						14	-8
~yed$	7	37	-32	-14		-8				-7	6
~yeet							6
~yeh$	-16	21	-7
~yep$		23	-16	-7								12
~yer$		-7		-9	-10	-7	-6		-8		22		16
~yers		-13		-7	-6				-6	-10	15		19
~yes$		38	-7				-6
~yese		18	-11
~yess	-22	49	-32	-15
~yest	12		-9		6
~yet$	29							-7				-11
~ying	11	-13	-20		14	7			-6	-6	7
~ylig	-14	13
~yme$	13
~ymen	-10				11							11
~ymor	-19								11		17
~yner	-10					6							8
~yoin	-14				11				9
~yolo								10
~yond									11
~yone	23		-12	-7	-14	-6							7
~youn		-10	13
~your		-7	9		-6	20					-6
~ype$		-6										12
~yped	14	-9
~ypin			6										6
~ypo$	15	-7	-7
~ypos	8	14	-6						-10
~ysay			11
~ysel	-10			17	13	-10	-6	-10		20			-12
~yste			-9						8
~ythi	18	12				-6			-9			-6
~yway			6
~ywhe		6
~zard			12
~zen$					10
~zens											12
~zer$	-23								17	15
~zerl	7	-15	-16	24
~zero			-12	12									11
~zing		-8								9
~zle$						11
~zone	20
~zza$	-12	11		-7							14
~zzle					-6	11
🎲	-9				-6		19
👍	-19	34	-23	-8
👎	-12	-14	26
👎 _ undefined	-11	-14	25
👎 |	-11	-14	25
💀	11		10								-13
💀 _ undefined	-8		13
💀 |	-8		13
😭		14	-12							8
😭 _ undefined		14	-11							8
😭 |		14	-11							8
️			13									12
️ _ undefined			7								-7	12
️ |			7								-7	12`;
