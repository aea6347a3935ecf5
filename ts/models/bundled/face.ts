// Written by test/tools/training/face/write.mjs.
import type { NetworkModel } from '../types';
import { unpackList } from '../packed-model.mjs';
import defaults from './defaults/face';

/*!
This network is Ocellus's own, under the Apache License 2.0. NOTICE credits the photos that trained it, and the model
that labelled them.
*/

/** Faces, from the front to the profile and from about 16 pixels up, each with five landmarks: a dense network. */
const model: NetworkModel = {
  version: 1,
  units: [24, 80],
  scoreUnit: 17.39130434782609,
  leastSize: 24,
  mostSize: 176,
  network: {
    version: 1,
    channels: 3,
    offset: 128,
    outputs: [
      { tensor: 35, scale: 0.0016189 },
      { tensor: 28, scale: 0.000636278 },
    ],
    layers: [
      {
        kind: 'convolution',
        input: 0,
        kernel: 3,
        stride: 2,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "0/.%U$I`$(&&/(6;7s%R$>$)&P$/1p$,3u$P$BV%BJt%HZ$/<64S$;$7(E$(z$m$c$p$k$W$o%*0q%#4NE=f$*(q%&6f$=/#8#$$)J&%u$U$):4.n$V$.X%i$S$<0#s%Y%Z$w$Q$?MAADF8());/1@$%O(,t%)%),#(0&9&)<.'3j$[$?|$e$;r$e$/U%i$?o%q$?i%k$&b$P%1U%{$5z$u$?IIo$X%w$r%d%c$p$b$X$Q%D6-EM:X$d$r$^$`$6N:@4%i%_%b$00.6$)b$V$<g$]$W$A7$G7$t%u$U$T%X$#i$h$$w$j$,EV$3Ns%,3v$1&@&[%[%*B[%h$-#.<6<E=+6/+s%FB#3)&95`$$'&5'H:<c$U$7y$c$As%e%l$5$%h%u$Oo%W%H:B$a$Q$IME3i$a$IQ$C/\\$h$L_%s%r$d$n$V$/?7K]$_$7Q$Cs%GA_%_$w$a%;S$a%c$_$d$b%r%x$]$m$g%]$S$Y%KU$Q%3AOE)o$i$AU$W$=S$G;C71=5-T$N0o%s%h$n$n$H:c$0<r%-Bo$>d$S$^$`$l%Hp$U$z$*_$F-r%08W$p$_$D>t%h$v$k$NBe$HNj%Y%k%a$l$X$@7O)8-$#a$",
        ]),
        steps: /* @__PURE__ */ unpackList(['haar', "v'z'z%k&R'W$.X%<[$\\'a(w$X)m$t%"]),
        biases: /* @__PURE__ */ unpackList(['whole', "P>S;{Q$_$]('W-T'pP$g+{(P$v/{(P)^*"]),
        shift: 11,
      },
      {
        kind: 'convolution',
        input: 1,
        kernel: 3,
        stride: 2,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "?:3C%1*%;7.(#;'9B7]$@(#518-9%#H$(&+2,7.&,.@(*$&=,05W$.F*(A+A+-%:,2P$1>`$M(:8`$R$3V$AB5F/7X$;+,(FI.J2&K2#48&4*$*).+$P$'0,)50V$GA/#g%&DD-$G)5OKO9LA&o$U$a$8M>AF59*#*<#@2=3+)>7>#/L(,:&d$FO5=;Bo$X$$%H<$%<V$.A#;&DK:+,O1-5'W$?P$,4#;R$960k$[$G3=_$]$V$*HS$Ok%$B/[$[$)/)g$CD$DGG`$7>*<F#$'B<+#+=,CE=.BDH%)BZ$9#5o$(a$)=%4H6#2B6'0-W$#G?5%U$+:G,23(N,77)5L0Z%34c$4'-2D&+,*=$#_$=%=-E*+$#,/:-2d$C24M(07)D#)'%5.t$e$P$>l%3'=#[%-&V$,3]$F_$8$u$?/-%V$'4J,?]$D&'.%/&%-)#*5,>6`$3j$.OY$/+7R$)-D$JM6/p$&S$S$3#=:)+N'(U$&-_%$*9)D6HX$#2+3M=r$M0'8K,;#|$+:%8'-d$[$8%0(9-+6O=;22>9m%+5(-f$F@.N42?U$9+;0':]$H/6o%2T$N85A&T%/'(?G?EHS$1/>^$N3q%3*$4H2);(+)G+0129-'MN6LV$R$6D,I&o$f%G5OA;;=h$AI-HV$-&&=#+-,G(00$$+/J)?.''FA&)G;*%'&5-./10+28**.-%$,GD1{$25%2]$3Q%+2I-9r$?Kq%%%2s$F1j%%*T$#0Y$2V$_$-4;r$8>f$4154&9#9927)+K9<*2+%Id$--Y%-%:MT$&V%8-J58a$4X$g$08=N&6L;/;<8:3.$'90+$-#&$)K4`$Y$40&B$&G<+1<)(8(A34):1+C.21+2JJj$7P$J?a$%0#4&+W$10Bo%S$f$U%e$/$Dg$z$01z$,Q%o$P$Gn$T$]$D7,?p$.&S%4c%O@$.V$W$e$G<1&6OS$0%@R$)v$f$g$*=JKl$V$/]%,l$n%;3d$*m$`$.#*p$4-Z$'Hm$/)5+&?*-2(274%&(3&G#.*0(%/00>?%&-7U$)';*(/%0F.5*667B%S$1-5:<,:M>',>1N7S$D_$Y$FP$8JCJU$'(Y$,3?%q$=*8::G8S$05r$-LB1x$JE3C48U$:+*c%T$Z$R$Ni%f$55Y$Q%j$r%8M),R$B*&W%@7,Kv$Lc$>;--P%%#EEI7/&,I>A`$0g$Q$4S$C?U$*>7X$0f$)(,W$+4a$3)9*F30D0M=N+H>0+'42.#J8*>?FLo%@C.*B$V$,^$P$/,g$&Z$U%&#2D4'&,%.74E%*4%&5*&'''%>'E)E%/1J-6((G+.0.9(;$O1DK4#.I-*U$'1@-/-->#$()1'$1%+(6M57%4,#3')'+)*(.C##5J('52%5;$0D+)E7FB$--C'53#*HN]$+))n$.,I&/'X$&p$7HIB(Q$U%(&;d$$-S%&a%C#)95:4$1(1#1W$$62@7)-/d$(*7*-%>(l$KF1F#Ix$#6-d$&#a%,q%c$0936>U$?OB/,3+:30T$5B^$17(16<4#1>'$#B@(2.+(&(L'*C-#:NQ%6-(@>(J((:I+S$3`$\\$3'<X$t$I'\\$r%:^%:E=F75:>&'Q$=Bn%B{$419%&(&#/8$-,1,+=13_$w$0*19T%/A#A/4DN/IP%>[$,]$S$>6'9U$R$?^$+)91605&9;&,&$5)(J#x$H:>);;E1:7<,V$=r$I5#*2R$F%6E&;&=W$'3A-;2<8P$6/<7-M@V%7d$4W$Q$]$S$2S$P$&L%&(/o%%<\\$L+;q$1&_$%,NIz$4U$MQ$@HLC\\$5$-+-I?S$_$AC]$,Jg%L;R$'$,=G+B?)&1M5#.+6%K$E7)./'73&:*87-7n$e$##4)';53#T$%0,*[%*<5Hf$($.K-2?@&%e$:3.+c$%D6<f$9\\$I&K`%Y$U$''r%940c%Z$&S%_$.[$9b%Q$6>m$OOKb$;.R$?Ff$T$_%2R$_$F&'75J-1V$A`$%W%DG/Y$6Jd$(g%*L.O37P$3U$&k$S$8Fb$^$(X$N)B:I*5K5'>1):-,3+%6(8Q$('-T$X$%-(.-*;*9.g$3*=AN,16&IC,(+3<&;BB9#6+.@,(>h$5Mn$/9g%\\$49G'b$d$M>l$)c$X$R$Q$@j$2A3%T$D+#I/-5;.?#-230-*#%l$&S$FA&J:$1W$&F_%S$Ag%:e$6<ADX$0IY$+^$Q%)%\\$U$-:-.@,%(-.,+;T$[$36,4?_$37G#?8(\\$[$0.5.0+H@%6(BA'E#^$K/:1r$>:X$#3.5&_$Fb%>p$',t%V%V%b$R%8O>8f$c$.t$U$9^$(LJs$0/DG$5Hd$712/d$<@R$(/?;7A-X%*`$5>w$c$W$l$):+N$X$5@Z$[$Q$d$*X$@m$-$7%-=B).:Q$</K7'M97$X$9$Q$P$B0>A_$I(,NV$0/(KCT$)F''770P$X$X$=O1a$e$.%+49?(4#V$,$A4Ca$Y%>>@Q$$-(@d$x$2_$T$C3R$)2+/Z$83P$,B3=F_$BR$C?35>&%$1623P$Y$V$H?AU$7Z$@(V$g$V$((,*j$G;c$)%12H5\\%Q$&p$#;?,:4#85/'0$,-,$Y$1<(%2,Q$#$0<&./058*+n$$-*&0+=#*X$P$-1/41#,;+&<>0CAT$_$9:+Z%*0w$0,:m%(Mr%*O(8EC$1M62(V$#1'T$24/<@-)<(#'C&?(P$)#13m$%%;*%*B$g$b%2&#0+U$,-5,#&L%7g$",
        ]),
        steps: /* @__PURE__ */ unpackList(['haar', "79?{&V'Ir%I5l$+k&1_&)k$"]),
        biases: /* @__PURE__ */ unpackList(['haar', "K=m(\\9T=X-]4h'$m3AZ=S&U07]*"]),
        shift: 14,
      },
      {
        kind: 'depthwise',
        input: 2,
        kernel: 3,
        stride: 1,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "$%'*r%6(4+$)%(t%$$3&6Q%(*8B=r%=(&/Kc%U$+)&#*#%l%%$%%%/2Mm$o%+#&'a%*)w$)%&#(3#)q%$'R%'.2=(m%n%$03'4%0p%($0%&&',t%0),#$I')q%7'7$-d%5*./#q%&&#&,l%$%'$:$-(t%0%4@%V%=$@A'm%*",
        ]),
        steps: /* @__PURE__ */ unpackList(['ramp', 'Q&\\%O)%9#;##l)*o$.R+(']),
        biases: /* @__PURE__ */ unpackList(['haar', "i+_+T%S$V@9q.A:b3Y5t+:d6W'E"]),
        shift: 8,
      },
      {
        kind: 'convolution',
        input: 3,
        kernel: 1,
        stride: 1,
        rectify: true,
        add: 2,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "46;M(3NJ$FLp$s%G98'$s%-'+060''#J)4BB-?f$'r%AP$C87%MD>S$)0f$-(N%Jq%K09)Fd$NR$'$2s%$=5%('5+Z$/-&+:6%s%5'V$+$%$('%1s%/#.#<52&>*&)IF'1d$/#/+;&)/)_%-0s%2-:A2I&.t%E&*@3V$>NP%g$$347@c%s%{$P%CR$b$@W%D#S$#98a%;s%W$5-*`$&B^$</;JG$f$F[$r%,#D>+X$R$/3;s%j$3J`$n$+M8Bm$$&U%F#6GBc$i%J+q%[$6S$.0^%4?{$`%ICW$R%W$Ar%$p$V$7n$3;q%D(d$-R$C)R$Z%",
        ]),
        steps: /* @__PURE__ */ unpackList(['ramp', "p)],^%u$z+e*f'P)Ki$r'Z%w&v%c$9"]),
        biases: /* @__PURE__ */ unpackList(['haar', "r)\\+a*f$q+V'T.c+(x)r1P,|+{%k.q)"]),
        shift: 13,
      },
      {
        kind: 'convolution',
        input: 4,
        kernel: 3,
        stride: 2,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "/.%$$9&2F;8(%.3'>+$8K56,&G'.2#%+4&-59+6&($#+)<)$#6*.W$'>)<K$-092-J.+2p%26-+]$)269<&6*#KG@<&=$1+;6#1$%$&W$[$:;%A/I8'#$,:G;V%$#GA9$&,K-0#.#5#,,1I(%*-/%3/62'Na$P$I[$;6E3,#B1@?Br$5v$k$1?Fi$&'L>)R$%%X$V$<3+2:W$%(')<+g$3<g$3W$_$6Q$L)9X$'J/r%$V$/]$^%/9IY%I3k%':'A<L:CM$--6;7H-8I4((@%L,M1&(-.+>?v$+<:.b$HM%NK3DG26^$*&><,&/F%--'0-8U$-(J$7)4$%%C&0%<G;(N8,(8:$7Q$--))'2%>&-1)2%-K1,*LCF1#8%.2R$/6c$H</0C)/(.#,,x$0Dr%L+/;&-(1*+I'^$N#{$4?&4)'5C.0&GN5.S$20329E3=4'2=h$8%{$^$$)'@K)/0/;$P$N-a$R$-+4J?,(9$;03)&$6)5D:Y$0H;I%8NE'%&<$111V$:FM-*0J85C\\$0A0/K;3>Q$)S$1*@&&;x$)u$_$0i$<I)'l%%LP$#G4:U$DBh$_$<.\\$=0OS$h$<g$>L+)05;:Az$'B?<X$.JQ$Q$){$P$9FKAOq%+4-d$+G-/4A%0,{$*%AD-,./'H($8;$(%,*;8+V$I*P$.0:7.D/L$P$@#$9.*)<*7&L7H(0?t$$$9E)Q$'@([$*+3)q$s%$4+K?{$5r$:f%j$77Ni$`$&:,7-a$+h$0s$r$=#:<O1(0,5)&00NC+*+X$]$Q$7,@W$DA)/p$I.#*>[$1+$2EDGQ$'T$',,0#:B,(GS$::2.'&I'7?*4-:[$L1'e$J(4-0:8(&C0C?+N8's$::1+@F,)21))94.,.%,.=:)&6Is%U$a$q$U%Z$r$;>]%./*0P$9&CBJ6/R$0.j$:#C$-%(W$U$4A.(<63):Y$)//U%Q$y$KFP$B:Jl$$'/$#)>W$1*6DX$-Fl$t$+5H.j$*.V$,>HV$'7Fi%U$+HAf$)k%j$GF:b$.{$f$\\$U$>>?D#f$.A%9T$*7=#7Q%M<O]$0o$2H<7)8<6M.a$CIV%,p%7&M;6:15S$5I='U$BQ$S$]$GG80?'.($*HO9.B/&K.Jb$S$2C%(4W$'#X$e$)h%2Ff$k$(2/%AM)'@e$1Y$2<5%2:,(/%6(0,1#$5/_$FP$5:4'>$%5i$>N4IET$,=2D:6B+%k$F<*1G(B$:(72M<#,7*+*c$N5$485.]$b$W$P%#X$.'OV$_$@(=+()J[$r%JP$%60-*6-%2**''/,4$*5*)$(%4=+03#(,3*=LE.H/%)..=/@(/<1*;<)8e$%T$:=67*J)&9#1W$6f%NN6U$2=/B$3)G7=:]$#.>S$9*M:=h$5>)+K)($K&+D:8V$o%GX$%a$;)(Km$R$6R$=6U%>=6#)&%&GOT$>R$W$)D06I$:C<+I+.&(<52'0A7>/L.U$02-@2=>;2+$44R$%9,2C<(AP$<+8-&8,.3@,&*.5-34L'5F8%%@B#.#+8-:6*/LD$)<0'*/$0)':&$Q$6S$,F;%9((+7%:2CG@\\%1f$-<U$56B%JC63*Z$K)F+*79#>($F(?W$+a$.<S$0)#`$a$#3+$Y$;Gl%#Fs$d$IW$o%A'8K*S$*.Y$84C@k$96C8*4C'0_$=8DP$2?).%:.=5R$^$^$73=Fd$@O(R$$4+#$;.-%++$@#(H=</C#0_$(,:(U$KFj${$D:-34p$j$U$.Q$H/P$MH>(B-r$-909K##1p$98X$9+*A;#c$D76+\\%;|$LS$V$R$C=S$C^$=P$k$5p%H,,.6B6l$51(#Q$+B3f$5-1$<'G@@,4I/3.&-I#:&C98@\\$0'53.%,k$I04K+:.b$.#;,''0i$;635<\\$\\$,.C,/5@X$7BZ$9Ef$q%Jd$;6''.X$p$T%FH&9Nr$$`$9*3<68Li$H<2(D42*5O3$AP$J%+V$<:`$N?J-#W$.#JDS$*,>64X$%2#&G6T$8$=-3LL<;&E7M)P$78Q$.6/B6&A);>C/_%>\\$l%@7G$%#;)42A-x$<`$q$'5A4,$/;%*G@r$H7R%)LU$+73#..6-Z$i%N7{$/4G9AA&6T$((f$V$9/#O\\$I#=C20$/K0'$=5+2-8G-:663E:65+1-T$%(Q$*0,L)/H2?&&MB&/>,.o$c$I'L-#.'0;@?H+>?m$O;D4A)>#S$24M2%:\\$m$c$MF%f$0/j$?-NOBu$U$Y$JHE19L)1(-19D?Ji$u$A/y$&|$$<P$DE.:1k%P%^%i$@#k%P$Mg%4%5/9*6;$=A#V$<;F&4C33>>OW$I5*JR$O8B(-%&V$P$;M5'HL@7>M:$[$'<,*17.m$D98K\\$-4e%077a$*7Mx$%Y$?-b$C(Y%:HA8H0,Y%8=98R%d$$p%E7j$'%,&r%0&\\$#O(*E)727O'm${$'1D7r$_$2o%(#_$ML+-U%+KA<O]%%{$$B:/)%T$4/(-<i$)U${$,;H0E*GV%H(T$%`$k$8T$-]$I4.Q$1F,-=2#3B'<07+J$(9L-5>h$MD&()356321B,]$R$R$K0(*0&G#14*8DKLT$O8/*)*,&A8A.8/2q%o$<2#[$GW$'0=.C$:.]%Y$%0)1[$A9C/f$U$<j$6F%*.)/4(#E7,0+,=[%=1&1%O6A;Q$J7Mx$1x$K1(.<S$@S$35g%AE|$K-,P$*Y$9@%+W$*$4OV$'2*EJe$,*?%9'%DEP$1:57*.6'6$$&&F@)>#8,)y$KJ?%W$+?*[$|$=(*Y$0r%?&W$)9CA:V%p$=B)=/'(5-(*(06'/4)4$S$3(>%27&%D'&F-(G)=)#)#$/%<=$2$9.&((7()&444$'H-#-43=4?186$)/2'20E5/<:9,8J8'Y$F<*0;K)J>5.3FB$A4,EX$@=<0#=W$.8-'88NEq%n$W$l$x$/g$KL^$2/.`$|$#a%^$Id$f$<C;(T$25)2j$A4W$=#IGG)@')<55(M4_$)63Y$CMT$,'DG7#=8S$Z$4:79=$>3DU$,29D(*>DE1.B@51&.U$B4V$>;C(U$9A@4DG/0P$@7%Y$4#]$1ED,V$;106,%&22539D#e$&F8+F4LT$Q$Z%4s$EY$6IX$-6j$B>9%W$-+t%#S$V$%p$A*t$>B2%)'4/%.1=%>1%P$%>4EY$$5)G-U$4::J2+1/3(/_$&=N(<%;J.C:=9C/5>D,FE=6G<C0K7_$).JK*H'S$8+d$#C(&E#,:U$6)&%((LO)5->)Aj$=8`$5_$,8X$8D8'D4ANq$0P$,':a%+^$'T$..#/C-+W$*T$LD#V$\\$#+B.3U$7&$2$DZ$S$k%n$l$,@<(t%(.EN)-t$T%h$0`$6&I%X%b$9a$8D38&2V$1'5%=1-$%*<(90(=$;D>G/=17b$$'T$$/2,585%2,?11L,GF/0?#Q$H]$OM4'LH*V$J-Y$)%B>k$CE+(f$0*q%4-.?#<Y$=,H9%?.*I:,%/.3LIQ$W$L%P$4$\\$<-5+></W$/+FD@',x$*2H=2#O1:<02/3#c$4,%&*9y$<S$F);'*E=@?d$EJ%S$CF4W$0>l$3'B/3/d$Ff$S$d$5##BH?6-C9s$]$Gd%HS$`$Q$K;X$%6(/Lq$U$2W$_$1S$k$/Nh$J+7/A&8FH3@r%/*S%8/'d$U$3d%\\%M1%G4U$KMf$V$X$B;Ao$s$/#?Q$n%-A^$8D>1=?1,<8.8b%:0`$'I&<DA;L%0N+28'2P$=*Q$W$^$9/\\%MO|$+%F?A>A(+&+3'&(7%3-7/$7H:g$1l$JJh$$2&=,\\$W$+A)z$91t%=#\\$;'%(#Jc$-+,-c$$9C=$',?g$B/0#s$&`$V$<6M**+HLU$W$0,(-%]$H<HG&EBB$;/(49?31-G&.0%[$.',&P$$3F'F3+#'-R$)d$Q$6b$*D4$(;L$)+j$793P$HEl$,%K42<>?T$/J463;3B7HMB]$;3P$k$T$K;)M\\$%&4EU%_$6a$q%X%Ie$S$'+k%S$?b%*d$50i$f$-;0&EA$d$5&'85)5HK:$22C^$N6P$)l$s$Z$e$Y%CS$?,V$&f$$GO$P$G^$u$*6u$(A*?;3'2BY$0)<M7?(G*6+c$*4/E2D8c$%>#,AD)3&2Y$32=)),8-,>$c$Q$,)N_$HANe$,)+P$.P$q$W$2R$5X%L5f$p%L8%.;F7(/6KA8O`$Y$@X$384&O=8&BG@+DI=&=L-,o$?@.*K6ELi$78).%(9(:.=*($R$[$,B%,2$<+:?#0'2/94%?5:'@7BG*6#@0(<G)+<+</P$K+')6,HH;]$:M9V$,'E'(=LE-'P$y$&\\$c$_%EW$w$&[%_$.r%HV$.=.@[$b$C3_$*d$K4i$&>*5Fg$h$NF((A2+.0LK;S$46f$Y%Z$&0$b$(V$9Z$(9o$5r$3W%2='+J'T$R%b$6G,321)D*:52,$$&/B5#`$9&92$W$60,(@*V$3/6)*<:&??:*T$$:Y%'&47/:5.=P$'(/55&1A<M/&69{$.'2&=2\\$EOS$'+.HI_$G#6T$1Do%#46/)8#6F#$+#7+-#2$K-DT$'#7.**3@>1+.124P$#.3(8B(8f$-'7#)&F8'm$O'2Aj$3)<U$1$6T$,$a$M5<&f$1%8=+662&)3%+((,(651(##F<$d%g$)4(r$#F*S$8),b$*-d%y$I:R$s%7:>A2,4@+5Q$;C$Fb$<D=.0&&&,)C;4)6B9>);@'AL&/[$W$$#:^$0B497#/43)5;(%48#%n$*$,DLGF=+.:3(=;|$P$g%Ic$,-%L=W$,2/%05&.?5(;'2%17N4H%Q%\\$f$97B?-V$KMHC/5343n$g$a$i$([$W%K&/1;)t$e$Ml%,J?),&(q%=A0JA@)j$);;=EB)Y$(=,,H]$?_$#<o$+.*BX$I.0Jp$C*^%T$\\$4IG$j$R$32Mv$>G6<M%-2-.'&4')%.q$Q$.g$Am$4A43*,3$'.M)=i$:a$F#97:<+([$3/>'D0#a$./<,>)1D6R%D7R$6#W$./2`$2Z$Gq%^$c$C5)33O*Q$$`$2j$5^$7D$$%1;1%2,+*#3Ig$\\$:E,1#A)F*O2@1,EV$/%&)8A)..a$T$6;*=50_$.P%6F5[$($5..V$3'@N-)'Z$?V%/5442%*>/2U$C2v$1y$?;:7a$P%&7`$g$=k$%Y%P$T%6Q$LD8U$;&f$'A;DU%4l%>?_%%(%t$,&6{$t$z$k%[$y$n$NW%q$y$4`$5V$)5]$.@W%W$>a$2'Ds$#.d$(Gc$JNj$[$d$Ig%?6Bn$,,&m$|$T$NA1Q%V$o%f%E|$400D+R$(l$A/;A.F)>@/P$,?_$*B597A2X$@1AY$C8OOe$[$0%Y$)C5j$FH`$))%q%+#%#9?4@91h$:0F,<Z$[%(9m$?Z$e%c$V$69-&W$c$?%;Ey$0'R$6*&#6-9>G)Q$4(99%&%R$N-.<c%)j$@@;IBJG6@?.,3>%X$$)]$E>Y%7BI%B/2o$T$Y$/S$>B-Fg$T$DI1E.;_$]$IV$a$Mu$Q%.3B'OG+X$d%/GV$W$q$?F6)_$X$F$(R%l$X%IW$:h$H+%W%)9J$05_$p%(U%IH=/.&H%X$O86l%%?\\$h%P$u$<6?21M+5S$095c$B.N)[$#79:*%%9C8)R$HNg$760'*-(F++24&J$C.>)$7$6@:#9;.$&9'8/5'V$69v$9AQ$+%t$)(f$Q$6Jx$7/;%+P$?c$IL*(:.,+/DD+<S$%O@6:8q$h$@c%5Q$Q%U$u$,-+Q%G=V${$-085=p%$*l$+0a$4)5B<B%?9,&2C3A/-3Q$T%<;t$,5&/?^$&%4KW$:;K&V%;By$8BH$NS$T$514${$Ib$D-(K8.P$G3=3(U$o$c$f$-I,52#[%b%GFP%']$'ID%#F8(7FZ%&@{$=(W$#`$:5?;N;DG.%@i$.6+l$#,A#\\$i$n$r%%]%ICJ^$9L6>W$8#S$P$V%#]%W$@0%LT$9F;5-+0%04\\$H);4B#NC(?+@56F,>30#&%08BW$(L96.)K>BG*F0'<##4)-3N*&N5JV$D4G1,92LC&+u$,P$'q$/%[$/U$9>FKEU$b$+w$<<EK<2B%Gk$%Ii$x$DGe%m%l$,X$&b$k$HS$I:0@B,T$9|$2_$/$?*\\$W$.&7CMQ$]$E6-F5FIS$L5=:$V%2`$i$72^$R$.Q$h%Z$r%AB,1t$H8&2N/e$$e$<;)0+&4<7$Y$6AK,+&$=2&#&V$=:S$h$e$C/`$L3-\\$)(c$,-O';##H#<f$%7)(2P$&@G,/)+3;.,&-D%8e$FX%P$p%e$S$t$X$Q$x$=)&Z%&V%S$M=g$Q$S$#:p$'/70#><&>,:*A;C6*5#2/,GV$@T$U$,+#4q$X$U$J(Q$$Z%4@:m$OO%.G#6J.]$7-')+N?8a$L3?1%%t%(<#Kc$3e$@s$j$5*0+'{$.8+35[$G68F/(&7+#1?3*j$(X$']$7-8&Y$Cm$93(4,A68/9<$*Y$C[$::=&0m$S$@T$<#@*(%X$@%A>'*H0*K<`$2D*`$)0E&9$t$L0OD%8@'<(0C#1;@6H-()_$#;$G?3(?0/$$*Q$864%,@3#J,'$3A$[$9z$JZ$+)$#4/+*%E%R$:-/(.07K8736-5.O-l$x$U%4D&8-`$7.1C-P$5Q%8k%KU$,1?/0(2I&b$@O%FBN+L?.'D$-/*5H\\$_%(90,IR$;9&(<R$(P$S$n$5W$'W$+#$)0E26-L#:<Q$$;A<D.*:-R$O)B>V$W$7BC$`$.%S$F%U$3/0*U$$\\$%=F06]$6JI%;.v$1=3k$c%@89/':a$-T$z$+IW$'/Jg%&e$r%]%Q$EU$=:w$B%t$Fc$\\$-'m$X$#S$P$+<d$8?[$S$c%$DQ$.@5U$8=d$=03C@:Z$<GODS$)/G(OB8T$h$k$^$D,=-^$38d%N-V$4;H2$%EC=b%V$J]$0,i%5t$X$#L>;23U$R$>=D*%'N;G8%*+($T$4\\%2Z$[%(^$NLb$6(2Q$7x$8'>X$4%j$1<t$</Z$/S%027:$W$E;t%a$>$l$6^$a%B;?GN$G4-NX$3S$Z$c$F\\$.@?*P%s$#[$(27)8Z$*L+1[$EOg$5CQ$M:(5Z$\\$9./T$A1,b$;,L/1+FQ$J&A'U$.Q$<#4:EP$K`$.`$3Q$0;J$R$()B)HA+'2c$+8OE7$k$46#$W$NHFl%w$/9%EU$T%(\\$L:X%r$Q%JV%`%;4j$>;W$5N>&C*R$5M>,P$'5&F0`$<8+6Q$@AV$'z$p$0]$(-|$82R$D(U%A5+|$g%8M39x$<Np$7H3%>4;=1>/D)3$7,3@G51$+Y$);<2<3+8:.A3G8>K452<:+1)$/a$997E]$6(D'47$#&b$s$G^%H`$w$@B<T$o%G3-R$<.#5Z$>M8*H\\$P$$Q$I#@c$'A#8;B258F-'/NL9@?J`$Q$090R$V$--3F+:F:,6G(W$2:;%31</---'2--$&7*//@3@$:;0>'NF%,C(6:=J.%O/+&<E;L:,9Gc$=)j%E-T$2q$E6*C-0P$4.(Ow$.v$7FX$*.M/@B**,Z$U$+@2F<MJ:HF(7+@l%e$+82AY$4>;A..*<BKR%8q%Q$02:$3]$N^$%8*.Q$*H%,&G*12H2&KT$8#<$%300,O&*&(]$s%V$%6:.?#R$4i$>),@OZ$B#$2.U$$FH5P$K+P$)S$1I0K-'5*9[%=6)9(q$[$K/Q$m$(5.e$Q%)6)+@3I9;3^%*/>S$/$+''#G6;71N%#]$,.6*4+2IN,#+`$%)a$2Z$6&5::A4J<0#$%))V$+$;+V$L8%2&;7B5P$C%#;'B@_$/X$R$P$?$9V$%R$KOL*HU$$(&B?:+$/F:CP$f$2/8J(3ICDH[$,DM1l$Jh%6T$Dq%3CIQ%1q%>^%^$V$2a$0,'8?A')OP$DS$LV$+',*E463-'3R$N7a$^$(a$BB/[%.CMv$3|$:y$@P$)e$+4&.%;%<,D%K.(3%,#)).?%((*&&10,700'+&')%%,'#.$*1$($)36###(%%*%-).$+*2_$/*&*#':*#O46#1,c$/%#,,+^$%#G#<*A#?1$3*&/\\$$9-/%/,#U$(%.(#+,,9s$(4+$2r%3$&4&KB2)W$:D'/4q$-,'(.E8(-#5'*@2d$2%,##-6$'F+)&B&o%./#()*)%4B&--.-\\$&1+$+.?#&B*&-2$W%2#&'%*$36R$%#++)r$$9)%)65)B4$),/'1#5/8-0-)()#%+,-6'',3%#3-8)+&$'3C-3$%&+$(45+,0#1E$)%09/*",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "W$s$[$?\\%y$)l%S$EEm$%,IEY$^%R'5s$'33;#.C=C@61L5LZ$;Z$J1^$0X$T$X$R$p$",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'ramp',
          "LV'?&[$k&%T%DU$Ag(/.^$*[%S&LW$/a%7+_%|%071b$(:o%\\$j%)X$^&V$#Y$F8@|$2Y%`$",
        ]),
        shift: 16,
      },
      {
        kind: 'depthwise',
        input: 5,
        kernel: 3,
        stride: 1,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "#+$&r%:$%@-%%,r%%#%(#+1Mr%4(5=(4&8t%8(6(&&*%n%#(4&(*-6#$R$r%Z$#.*%\\$&+t%1#0&5v$B'n%#0((>:0/r%'4%-`$t%66H2:-$V$r%P$*8(o$d%Y$3]%q%0R$),,(R$d$G5r%*&(*::0.t%0(*2&q%(,R$D;M$Ir%/$-.4>)$%5-[$t%1b$+f%a%Y%Or%M(&)T$j%@.'###/&r%#%H%(.$Dr%&6;@<q$/i%]%n%>[%D##-)q%S$.47)$)9t%#%L*#.-*4r%,(=,h%7%q%>321$6$*r%<)I)%;B=\\%l%8c$b%$,).p%,$6#****r%+(L.'6$r%l$8Ed$3%(.Fr%<*0/((%.@8@r%$*+%<r%@$0%*$#(V$0-p%-4)+/q%)$;&#0&t%j$'-.($&#$p%9&?($(),t%6%*$'5+3r%>&.24>&*o%g$,[$%(r%O4p$R$)&#$.'4r%4'0./*('r%(25,%#'%r%7$F,00E0W%p%08=+t%?R$t$*)4((*..s%1*Z%c$",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "S&S$y$S&AE`'7a$Oe$&V%\\';9W$82G)2I))/u$:$$-U$8j%8_$d%:z'+F1$_$Q$DES*",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'ramp',
          "|&WQ$x,_'Y3GtHn$s%a@p$i&g'\\${D`(r$z'i6_CCi`$bEq2k&g$7{(t>e1{$\\2&]1Y9{`$v>#_7h@`5P$q9ke$e)m4S%z*",
        ]),
        shift: 6,
      },
      {
        kind: 'convolution',
        input: 6,
        kernel: 1,
        stride: 1,
        rectify: true,
        add: 5,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "J<%AM*:9CIDr%[$'*>847K7]$o%v$,#?-/3':.Ab$+I&=2D@Y$>W$COS$1Q$8B7(0U$CG&^$>P$4_$:y$:*U$D1s%@:5+FEN2f$BP$%g$*l$&`$6'h$)&Z$7m$9F*g$H(6i$C>Ea$$r%INS%7.;I=DC.)f$12Mp$+:38.:79#,O<I3*?+*Di$$)'/,<-%<#p$6@66f$+%X%D$I;'/*Mt%9%#o$G2,X$#.B8$9Y$R$#r%6)D@(2+:/J(A147'_$&17+S$6[%?<<+'P$L(&:i$k%B:9[$`$(S$/x$Y$8s%-f$8S$Z$Z$Do$d$>f$4#R$p$?Q$:h%5CHh$B0L26Z$8P$|$D@ME-4#S%I(x$X$0P$AA*T%/b$JS$M?B2:'h$,c$K)d$:o$Nd$I$:r%j$AFR%'DCX%c$]$@:h$/Y%+?EW$JW%-7y$F%T$E&5q$l%&Gt$T%d$+/T%;c$z$X$Y%]%^$Q$/&R$+He$@^%U%;>+\\$9r$Bq%?..'0@8c$S$F8S$J'*Bt%T$b$\\$\\$7LK#-,?8Y$R$2*)8t$.f$V$77*M@0:2a$>P$#Z$e$JZ$6+S%:^$w$,1e%`$L2CBR$N6CIP%i$&(a$'r$Q$@p%W$5g%h%U%K5`$T$L$*o$8(IBm$q$R$<R$J{$|$Y$)[%h$&X$*$&y${$B''j$Fp%4Nr%R$8z$56<P%]$X$a$.b%))&\\$$\\$p$Nh$&7'>*(B7Z%J8m$,.?x$#KZ$n$n$J3U$z$O'-:6Y$+&Cq%%S%7U$%/,/.3.Eh$\\$)Ks%t$h$l$;*p$Z%W$6n$?Ib$M/5S%T$'k$V$u$-:2JX$R$/$K{$i$>NO&.+?$U$E>J'FMI_$,2e$U$C,%52;)Ja$\\$s%Q$j%GGD+/8(:M1I$6+P$9R$-I>G'b%&3c$=GZ$';*R$>7`$-L_%*U%c$Kr%#?T$n$MBD`$a$%i$R$^$2$;`$N`$t$<w$1;Dd$[$1N.g$2^$<Q$j%0i$KHi$X$Z$D;c$Ip%(n$4:-42C8R$Y$O51S%):**0%s%AS$p$U%I+g$R$[%2*7?r%(7(`$+;MS$)<Z$Nu$':E8m$R$4`$$-0;6f$-HOA52@Z$c$Af$$s%`$'9320$;/R$N-*X$'4S$'E7)%,R$#0<]$(%%7((+X$J@*?88l$E09<'3W%Z$Q$$j$Q%m$`$CFR%_$d$($e%J`%:&IL4EJh$>(V$Dp$\\$s%s$\\$h$B^$,n$2D[$EL$*:73?LK#;*78'%On$C?#G3,:;+e$:/L4(+$V$,./);n$5?5%'x$s%O0n$&'>+r$+6D:$[%E@;A@(s$u$&M0LDY%$$W$1K/@1]%8.b$>@*k$9s%')'+t$EE@_%Ce$q$B<.k$T$c$DR$8k%y$AV$|$X$R$\\%HIo$,U$v$Bh$r%E*|$NS%v$4P$=;)J[%&s$Dr$V$=[$T$k$>s$3I-`%P$w$A08Y$#b%a$@A+g%X$4T%Dd$P$,3C+HBHDr%^$:=P$F]$j$6/|$%1E3.G9)&V%(@X$EF(70-T$H.h$:U$X$J5$^$0n$R%7.s%(A=OP$/JP$0f$i$%<)]$$8X%O=t%q$a$)Q$Y$P$C*U%@S$Jo$v$Cl$13`$a$(V$X%%b%P$I#.e$+'13K--g%=^$&X$s$/;2;#;.%9N-%/&'2-9@p$O3-315Y$4.A84X$g$s%=0%(p%\\$(x$-u$2w$?3@&2?;*P$s$Dg$4G7Bo%NN9k%,-`$=[%OU$o%(4[$F*#d$3N;Co%e%@S%**k%>EV%1p$NEp$_${$e$?P%P$l$J8KV%`$U%Q$s%7Go$z$a$^$/J0(5W%V$7JV%2I,W%i$0X$'00S$%L$/S$X$,0t%p$|$@7B#6.MX$W$7*%T$<-/1g$?:GDC[$IL=Q%O2i$u$8|$DX$6OR$j$t%95t$\\$L8>N62L`$MV$I+NNP$I<;u$*l$d$S%;,^$7q$n$p$=DJD9a$)1G?0)f$Y$[$6u$c$o%a$Hb$\\$K)Cm$N\\$3T$R$X$8-6Z%4s%1x$j%Z$^$]$3m$(P$9o%2MJf$*@`%6(43Fc$-T$w$B?`$H?=X$'6L:C0(\\$=Y$3s%Q$@8*/8%Mm$#8H%CE9N816S$%*6B(2:W$?5Z%6,40I+)W$04*IT$-<=,Lp$/+NQ$s%2'-(GC+P$c$d$6$j%]$1&^$^$;4&X%%'.:`$./7_$>NH>t%-#/,?H-5_$h$3BDOk$(m$Z$J0@%E6x$y$y$5EILU%#4Fn%O56.i$Y$h%>T%d$5s$1V$'3V%Z%y$#t%%Z$Q$X$C^$L$U$D,FV$%V$]$5U$*W$n$NR%+Gc$#`$D6p$c$X$[$p%Q$4V$T%^$A@t$A%F09r$X$S%v$:H$,_$`$?V$g$.)i$l$l$g$X$D7Ff$T$$IB+EHA5Dg$L<Gq%^$=47@'@l%8#Di$H<[$>FCV$S$^$^$W$U$-FLAV$c$Ja$L$R%.?Y$q%B+_$`$93W$K58[$e%4h$X$0T$t$F>NGx$F2L2(U$W$.0V$P$>32+HQ$?2H3)3>=A=(Q$J$:M&X%D/V$3[$R%1O1$`$4t%P$?V$./LFW$<M&M_%(.0Q$R$'0((-AEV$s%9M33FW$I{$p$&:i$Q$$U$S$a$01h$%LI&#78,BLL1#*C+-<0k$Y$*%05l$,t%R$+'-50+T$=46U$4<P$.;<,F1c$2C#5L6\\$1I#@c$0=U$d$?8/J6:(s%#9P$0$FP$B,)V$T$//:.('L#i$%3g%%Bn$T$\\$DV$E<=h$6926NR$AG+<t$%3V$Js%V%JN@Ba$a%+1o$a$AF6k$H83()1%h$P%'42T%j$k$Q$1<E'V%BT$#b$056Z$Y$(@t%14L[$M#'Mb$8&2C)DN.=6,D:P$;U$t%\\$DD2B/:2&#j$d$@JU$9R$6-H5z$:E>4u$D^$>x$\\$4D,;P$6W$Bx$)[%r$X$P$J=[$>q%NW%s$h$@T$-{$6Q%&*<N0b$&D/O8\\$4Y$X$0*q$T$Z%k%$^%?u$^$*KY$F6*$'S$(d%{$#((+%%36EV$y$%P$h$v$P$%e$`$Q$3j$$&+d$c$P$v$,[%0g$?(17q$r%$#w$+h$P$:Z$953;EA(]$7i$=Y$F*Z$Q$.p$[$r$IId$s%o%=8t$G(?_$(-^%W%b$m$11",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "{$Q&T%{(s$q&v%e$^'=f%e$S&g(`%c$o$r'y&w${&A?r%y$W&*W$r%m&e$y$Z'X)Y&H|%\\%?&t'OQ$87:R$C",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'whole',
          "6\\%J^'Hc&l$.W&M5d%W$;<T$+'^%JS$EV$c$d$a%+o&t$r%s$3n$Ir(<FOCo$=k&W$/e$k$7M",
        ]),
        shift: 17,
      },
      {
        kind: 'depthwise',
        input: 7,
        kernel: 3,
        stride: 1,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "O.CFt%a$9h%IU$t%GR$h$X$>;6$C5DDr%&B7(1*V$HU$2s%2%(%&,&/r%-+F8#<p%+\\$8&M/p%u$|$G.Z$2(*,,G9r%CC<Fp%J#94B2A9$s%Z$)%,3U$=Q$s%`$$*.4&%#s%BIX%;?t%<:'//X$3d$k%@=s%Dh%u$92.r%)J]$)%S$$;H-r%U%0%*,2.9t%Z$/S$).*$2DF.t%I+;)-t%;)C$/r%'7o$/V$l$F-NL3Bt%.&j$,H#Fi$E;t%<-;V$*r%m%3GX$.=).t%21U$5KK5r%?0?9'0E/?t%]$'51*B)0t%36^$>(#*'c%r%$99$%.0t%6>/%+[$5-Cl$*s%J'(-&Er%Z$-f%+u$c$4.p%<v$C]$t%2.b%{$=G9#%*&p%K4D<*%&&p%E;t%I1:B$t%.6<38,&K[$9p%X%B%86+$+/r%]$U%W$'t%#P$;0*9r%-:d$<0D'f$05Y%n%A.E=/H-h%q%h$Y$P$,05)Cr%E11/$G2*s%\\%$>81X$$KP$s%S$f%@$g%BQ%t%$0;(=D$t%@`$a$BV$#i$p%8FV%&^$N",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          'w$[$k&Ka&S$S$k$S$l%Y$T%[$%Q$\\%c(KI]$-q$A=3e$f);E%).88>v)2.{$U$N#(R%?3\\%F',
        ]),
        biases: /* @__PURE__ */ unpackList([
          'whole',
          "q-Bf=TU$^.x-f3R4^)de$n{$t+s8a.`&*\\Z$j$w;u6\\Q$w(V7t(z0Q;m&U+]+Qb$q5c(['P+zLOT(u*c-n)n*oJt5o@eLk:l1]'",
        ]),
        shift: 8,
      },
      {
        kind: 'convolution',
        input: 8,
        kernel: 1,
        stride: 1,
        rectify: true,
        add: 7,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "/5b$\\%?i$B4=d$Z$,?:K:W%W$Z$OP%Kc$e%4_%R$,(V$_$p$>?x$D9/'H$q%1@/@S$8-]%&*DNJ$4D))c$$>/T$)<P%b$@l$#s%V$b%?,.,NF%T$%'-%Z$[$)N@.#8BOEBY$s%?A0D&&7B+i$365l$&%G8II.ED:NJU$:T$;/EN4Y$,f$$-).1#9'X$;=*f%x$I-DF2:w$]$d%;t$7i$-P$`$f$f$3Z$^%E4X$t%=R$=6@?I$i$.X%1c$]$U$Q%>'L<.&H3d$S$<S$2W$R%'6=7#[$c$p$D,(.<$E9;T$+6@6BT$5;q%&J3)4:V%:Fs%:b$<7l$;F0V$'In$*\\$Y$+]$j$&j$5:4]$5X$.DFB-7c%N=i$OBX$/7:7T$.F_$@@o$f$*X$OY$2u$s$3x$^$a$A1]$G2IS$:NZ$J0K9)t$?%U$W%K0q%233_%j$D0-F-@#'@CDCEP$Z$*-DV$Hj%C%P$&3Z$9#D[%,a%@<<#N9g$7Y$>N$-&s%4)Q$\\$9HL#p$30GLl$\\$'>r$[$B./OQ$U$Q%.$G'^%R$2CE>l$i$S$x$O-4]$R%s%-b$J%=O8:AJ8a$8.*4%D&D\\$#g$n$/KGv$(,>/$:w$|$36Z$9k$BX%*9%Bt%+<Q$Q$P$h$$'JML<0K>[$*X$F:d$`$5T$:k$840.n$`%k%Kf$|$A\\$K:4+)b$\\$Q%1HKs%$#):-`$@9L18.1Z$+0U%/e%LY$,'[%U%A:1T$:Kh$0''p$5,Q$$NS%6LJ#r%(W%CP%-1j%$KQ%6R$2/N4+A@k$h$c$5o$11Ds%,x$95&;>9p$#i%H:;DX$8j$MD=D*/G$E790$='AJt%&BB='(*:63'4[$J<#3H0,:*<:@=JL.NO022^$V%s%5/9/;%?k$(JB/d$N$^$t%-8I4)#2D^$2*+&(R$U$F.X$-;x$(X$T%.2o$Ns%w$AT$@5@+3c$P%=0Dh$i$:IBR$71O;/L,6,6&?Z$4c%=c$Ma$IO5E9^%HLu$DO@D@V%#%{$)3<'<.p$U$JR$n$i$w$%`$x$r%f$/l%f$<9a$R$B0_%>3B4D^$%5@P%`$b$3Gq%B,Q%*Bg$s%/2-'NB1/5e$Q$Ln$I4(h$(51/[$F>,M>>^$(Q%%2+-T$'C0($J;%X$v$AP$OAED@>s%Cg$R%h$-<P$)3-Q$p$H(:L$@N0r$JK+U$`$ER$T$Y$Q$n$=1:0t%;090,#42.)b$*=^$O**FBEj$+j$a$<4@M7>)3.0.R$);@8@V$8D'o%[$#M8>S%m$)f%Y$W$/@GAd%U%s$#4R%@8a$`$i$s$BJ?:s%2r$h%#|$T$231g%<Z$&-9?1<i$[$)ABB9Il$a$v$%u$j$6Z$>H4_$Z$@x$8{$4>t%:f$'9h$>V$J]$/2L$:?s%(9B.d$,>)[$f$7/76T$S$=I/#W%&K5IC6-_$0r$/7x$6EBIL/J*4]$.v$a$(&/i%>3f$-Z$q$GJ015P$g$Q$r$:,<8J'GL[$%;T$@$_$AV$T%t%[$92d$6k%34$b$]$+4]%4l$-)#Js%5$?(6>71#)^$l$>C8#,>BB1OK]$o$P$'R$7H3GDd$u$.l$]$+>W$R%7d$_$7M;+,*:,/>S%/Nl$t$2Ap$>l$k$e$<[$l%'&Ft$>FW$t%E#-_%Cl$Q$p$0,`$I/NZ$>7BJe$\\$S$E?S$Ow$Bl$P$-.)l%a%3<?BS%&q%%@_$F$Mp$%(H5X$I/U$($'9#T$+M;'-#G.Q$a$,]$^$Z$P$5r%T$+@:%f$2(C(#690LM2'H\\$e%R$F$P$P%T$D^$7BL1NS$,S$\\$$Q$]$OKt%^$(:BD8-,8b$)35@,`%Y$q$&.#C*d$=Z$R$V$?]$0i$x$$s%-/&/$*w$J2k$@+@)P$,EM;T$h$&LN3S$&NG4,w$+3<X$6p$<^$U$+\\$)+Da%e$6Ll$GQ%R%W$2G5KR%d$R$>@E%X%b$P$'Z$34#W$u$v$Fh$7o$x$t%V$V$t%R$GO9F?a$e$:Li%_$/.V$8;1,#Y$?Z$&N(8&P%r$(_$D$+*Lb$(:N9#^$^$H6A0y$c$/x$#Z$q$V$a$5ML;t%>`%f$4m%*8Z$d$P$'@c%@BV%L+AR$x$<^$%`%8Mw$G>C_%<9A580%z$]$Hm$a%[$K<)&&X$a$d$5H\\$|$)=%A,4r$_$|$h$l%j$-4Z$*Ks%7?_$(83S%5B8k$h$#6X$-|$P$H_$w$p$'D,S%X%.='X$(g$y$*%X$>'s%*8Je$Z$Q$A<%U$o$$Bs%X$c$|$8;p$6W$8:'JZ$8NJT$'@(@5+.->(?%MBc$V$DV$N8.X$CX%79@IO<?8=@;$FB6J@&CFy$)'>^$';NOf$6@3a$7.g%DKr%57X$+6l$'d$V$`$T%*g$,&1BA[$8<E&?d$g$b$.;b$s%3@J-9n$_$Q$=1z$=P$i$I)t$>(z$+r$.%H$'[$+d%Ci$*;e%0'l$%<g$#t%2Q$P$(?Gj$S$CR$-#R$j$b%-4U$.@KKp$#;W$-=\\%O(_$V$q$(S$T%$FS$./t$8.V$`$.7)B#x$+b$e$3y$s$w$U%n$7*P%FY$s%#R$V$e$N?j$81*6:EHK(B+#N#C26<p$#<c$FIA'=l$c$W$+6W$W$Dt%5#+6f$J*\\$Z$I2(7%)<AA3f$k%-*H**q$[$,Lp%k$_$P$'Q$*\\$H;0_$F%:/(M+J1*IJX$x$;@|$:Kh$FE4:t%d$3I:$)G%>%<+f$+S$&9J'S$,%K@?@B,D=.Y$8)%T$*Et%.&V$+*p$P$+_$&'5R$7g$:Y$R$C6/6HZ%%q%[%R$L<c$4X%l$Nt$t$Fu$Z$(/P$b$P%#1CS$O1W$$`%JT$P%o$i$07GMd$,)0C(En$;Lf%19H@B+R$S$@82,X%N3j$;?W$5%3Q$3n$L&b$Jr%+V$z$h$X$@T$.t%MZ$V$*j%1{$c$P$-#)HIP%s$b$i%LJ1NB''x$o$u$V$Or$^$[%d$2t$*8':U$M%ILHKk$25s%Mc%*)I/6*Q$h$B_$74J#e%$g$%\\%*/p$,N?m$L`$R$j$+(p$s$=2J1F,&;y$Ax$Z$s%P$r$0'%W$N%*)Y$g$S$51G$#&/V$#.L&510OD)3J\\$&H(Y$",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'haar',
          "l%X+x)h'[&T'['b$Am${(h%a(w,`'r%o&y&m(x%`'\\'9u$t%Z%g$p'[(T+u&f+T'e(j'Y(|'w(7q$e$Mn)j%V%o(|'m(",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'whole',
          "i$|%i$d&6^$5i*V$`&x'g$a$S&W'=\\&n$X&AU$B,v%q$j&'h$Hw*]'i$X$+i&Z'T$W(Js$c%`$=5W%m)k$m$",
        ]),
        shift: 17,
      },
      {
        kind: 'depthwise',
        input: 9,
        kernel: 3,
        stride: 1,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "T%%,i$t%,2AB%+.)X$I.V$r%@r%T%&L8/2;96<5q%a%.Y%>6-><U%v$(t%]$(NB6t%G%R$>MU$Lm$b$P$(s%C786:q%@<F+:j$HBt%\\%)U$Y$K(,g$s%(5:&$P%Jb%t%j$9`$#=Z$1<s%w$8S$P%(t%e$(H2,;8=q%:7^$*')%J&N&t%Y$-9i$5|$1[$X$s%G\\%r$2>P$)r%c$9Q$Y$4r$p$$^%r%/LP$DB;>s$r%0DQ$]$=`$t%Dc%1F,2a$W$Cp%Z$+m%(5p$Z$N'r%#EX%&62I1>'r%)%Z%G,d%s$'r%y$AS$;$t%U$(6(A<Ow$<M;t%w$:L%26D/t%>0r%GV$NT%CW$:,')/r%#.&./V$s$.m%o%S$-S%,&7;c%'7r%h%1X$z$Fi$Cl%n%=:Z$:7r%;;q$/(Mg$'q%e%&g%R$4X$%.o%R%F;i$d$1y$i$8r%X$0E$Oq$16r%'Z$Dm$O5[$k$LGl%p%>AMj$*p%2x$1c$E@r%V$4C,,8h$<R$Y%d$/r%=.DG@r$F@s%Y$4t%S$n$Y$e$6,>6)#7s%Z$5:*#F6[$t%8Nu$W$R$/1r%s$0{$U$KQ$%b$u$y$q%$Bt$-B%,)$2r%M",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "|%b%X%e$^'d)d%e$y$f%_&u$q$Mz%o$S&X%^%n%KT%^%*T%)d+c${$8d%@E4+e$t%B)39*W$[$r+<1?",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'haar',
          "q(Z'S*oP$v)U*p+ZW$n\\$aJXC{$`8cHEY<Jk,s*w(^&R$x*c?v.%s>s7o&\\c$[l$q)f+`CS0_7k'v*hDr:]<`c$W)|Q$[8h.R'o&",
        ]),
        shift: 9,
      },
      {
        kind: 'convolution',
        input: 10,
        kernel: 1,
        stride: 1,
        rectify: true,
        add: 9,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "V$W$?J=1v$&<@T$]%GU$/Me$IA='EX%`$@q%a$6(&C8k$#T$[$&9n$R%Lo$t$V$1Aj$c$2):5Or%V$22KHAGT$;2N'I5E%70S$(a$8a$56O'>@*3F,4Y$n$7-)#;0U%$Nd%Y$/T$%X$(Ef$s%u$*L`$H=-Nb$L1^$59LU$+%>t$\\$(.r$E@|$FMR$c$0j$<*L23s%>V$Z$DHn$&Fj%>$-FJ+R%%Z%`$1&Z%M$9OG%'Y$FDh$-T%93P$&z$*3.G*#D9V$,.*6Z$.]$y$7-X$8<?J$1'<q%$4P$10F@G(AQ$V$LD0N6H1=h$%2Q$t%q$JT%*)8(#65K,M&b$l%(/>;G*,0A.Z%Ag$@S$&%_$&^$LCA4+D/-2-96c$7T$5'Kd$2@R$s%o$6S$JL3$`$Z$=u$EM'?+S$2Z$.]$@q$+#Y$D)A.@)%)W$'&(>T$CL5OB'K81V%t%^$=S$<i$E-X$>/U$#N5q$HO&#,OR$T$,$4S$Z$@92%V%T$Q$U%;@<_$1CX$797Z$s%\\$_%U%P$x$r%Z%P$*%Z$b$Q$=\\$GQ$#+R$-$V$3R$Dx$$Dv${$S%*KZ%X$]$.V$p$@V%36g$?X$AQ$_$_$R%|$2S$d$D,f$X$A+#b%6V$>F7T$#Q%47r%\\$V$6))T$b$s$8{$`$BFNu$h$O9S$JT$Nf%2>A'T$+H:-U$&X$'B)i%#4_$FJU$@5-:r%b$b%+CW$$/2r%F#D0:K*CD`$>9+A<2N11&R%A*'X$R$D30*$T$H`$)6D*6-&E.2A^$,#%<[$+i$b%q$MLt$K>-=h$\\%[%T$%7w$w$t%[$m$X$[%*b$CX$`$4m$*F*.)D)k%-$)1M7k%B79>>;h$)0Y$'Q$$AON824>C9E&?Q$+Jq%@F3;MB7X$AM69'M#01.0t$:^$/3R$#b$m$&Al%*MNR$4*+#V$,e%'5(]%V$K$D#*8$p$*>'Jr%d$W$'H+]$CR$.>,b$C\\$+CU%@M+.53S%$5+p$@Q%\\%=S$P$R$P$/1N#/Q%Aj$=t%X$%Q$BT%*$2-Y$-/FI7?5Om%>P$x$a$6s$:U%0v$H&4%,G9Z$3&j$.[$:@Z$q%$D5:#It%#w$-<X$<g$e$NU$0$t$X$V%L|$l$.G3S%$g$0X%W$[$n$/H=GGj$Lo$)@V$9i$g%7_$f$,'MR$`%$'47:d%R%^%<E5W$|$:h%.r%;\\$q$a$My$FN&.m$3Y$5#W$_$+i$86OGA,[$f%f$W$Q$EIs$)G4+e%c%Kd$q$]%AK:Ii$Q$/@C6_$EU$k%G-..X$K-Z$p%F\\$)R$V$<b$_$B#v$/R%Y$+%$0]$/NG9h$#,?OJj$R$T$.W$<6:V$<@6&A@6j$9:q%DZ$7'0V$%$-<D44V$B>GJm$s$R$o$T$*R$,*s$i%>$^$y$w$->;R%N^$/@/W%*ER$AP$q%MJR$`$>/@n$6;6NR$JH6v$3G7r%Hw$O%9I`$KGe%=>K3FBT$*U$h$*y$l$Ia%B?U%Y%;p$h$[$\\$V$W$(Q$AGE0s%/5]$'BKIR$p$9a$<U$T$5*T$NS$L7Jt$H6N_$U%I_%Ex$M(<F=1JEBBg$4>$J(2s%7/@8<='S$ACU$t$R$Bf$(3>(((>-H%/:M&:2f$?5)#?(?$>s%-?CZ$$/2.E9;)?14%F2';I9-Z$d$p$e$L>2($'.+Q$'0G()d$54]$+-&[%(,2s$IB(m$Ek$+c$?&5/$\\$81v$3(*D;w$h$6S$4*X$A&7*;q%]%Z$<S%Y$e$<f$D[$2`$K-?39=NQ%r%7$0G&y$=#G)_$u$(a$15^$?a$((;+s$L&1@w$)h$C$Ol$]$U$S$]$M9&@8(X%3f$B,&4`$H(l$0M:HR$<$N>+-ED,Ls%@-68P$g$|$S$8$BJw$#7-c$\\$X$Bi$.0J.,4>D<@6;=2Y$s%:%=b$z$9h$'t$f$7V$80)*#<F2+Hj%i$V%(M2&>b$I6D0R$3:H2;i$d$r%19l$_%\\$8p%:.W$4,`$`$4Nv$M?%07X$%V$m%i%*P$Y%#M49B7`%K,/:q$p$=3H)d$t$S$98Ah$>/s%@W$j$z$-^$S$.p$g$7D<D$Fb$Dq%0Z$.O%>&%A1X$My$0#>AS$b$q$Q$->W$.;j$DDj$.F8DG{$%R$-2+>\\$+&j$Z%m$t%'M;a$.d$)C`$.6)%JY%-\\%%W$=N\\$k$Z$$]$T$%S$)2\\$Nn$P$e%MZ$m$'W$HGd%6;;*I3/7.,2Ce$g$?T$$V$-AR$d$6%:KJt%U$@L`$M>'70*.g$-H:z$\\$B>)*o$-`$'/Br%AZ$|$R$U$MR$;BY$-=-X$\\%n$Q%8r$241b%?MAb$-f$*=4F'*_$J:%n$f$:k%_%:*5n$)6;L+R$$5\\$<j$,Y$P$r%k$i$S$[%=-;8U%P$:A[$P$m$Lo$+k$Il$v$7I4T$$#/0S%q%S$'4$'K7P$96^%'S$@]$c$s%C9**K+X$+I>'5@20/+e$D1Z$]$GQ$6j$5<;7Dj$7@)'<OL28LU$B$j$Ir%-r$*\\$2%*5BEA6&JF]$s$b$=Q$@I$E[%Nn$\\$/[$<@9h$c$;t%))n$Z$.6c$IHEEFJR$W$;1a%HBP$k$K<S$5$':[$2X$0w$'3./0%:@2+8'B-1)(f$0..8$1:1+8:5$.OT$r%v$7LJ+5f$h$R$8D`$3e$S$63)HO<$&Q$LY$d$U$HP$5NGf$-'7t$g$CT$y$68+3\\$t%&*l$#;3.t%_$>.5?(J8&H*>594&]$'<0&^$T$A`%;GHu$I*`%%'g$|$8l$@/j$l$e$/CF))MBO:8W$b$C'o%w$@GN\\$$B0My$_$Eq%0m$X$/^$7R$(`$?'o%#f$.6,JNS$Z$m$;%e$9BT$P$>X$)'10X$S$=R$0$@Q$V$@3S$P$R$-S$=$:q%)20Y$$/f$R$G0,<+e%94(-Cd$v$J&)d$k$N?n$2M-j$`$Z$A?(k$5Dl$s$%0U$H#t$^$a$d$$O|$N3.v$0S$@o$R$t%r%a$Q$P$w$;.:K\\$_$GW$V$Nc$Ab%9b$r$1j$:*l$f%R$k%f$Aq$K?d$R%g$<b$F1r$Z%V$a$08AG*r$%V$*#0)Z%)k$Y$.,u$/8U$Q%96m$b$;5Q$KAl$-BQ%,')Hq%Jh%,?+s%k%?l%G",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "k$s&P'w&u$Q(\\%V'Q&m$w$V%]&]&W&Y$X%_&]$=d%_&e$m&x%X)#G`%^)W&W$l%b'^%Ae$v'o$R%W&v%{$#Lg&/k$",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'whole',
          "0b&c'|$_&|.X$e-g$g%AP'S+X&o&Bi$z0#S%t%>i(NZ%|(U&f&9x(x,T)Y'^2n$[&Q%1b*Ng&I`*W&k$<g%@",
        ]),
        shift: 16,
      },
      {
        kind: 'depthwise',
        input: 11,
        kernel: 3,
        stride: 2,
        rectify: false,
        weights: /* @__PURE__ */ unpackList([
          'haar',
          "5'>*_%c%8W%g%|%g$e$c$r%`%]$P%k$:W%[%n$a'`$i$Q$*Df$Nb$q%v$Hx$V$HZ$'$l$<`$Q%H+g$\\%Di$t%a%j$]$HZ$Y&x%t%V%7y$k$?o$Og$r%b%CI%n&U'V$`$q%v$Bn$X$a$y$Cu$t%[$h$Q$)Lj$>f$>AW$t%Z%E]$Gp$;W$Z$u$o$2W$c$[$h%r%u$d%s$JW'c%Q'g'v$R$W%\\$6t$r$b$s%U%P$p$-o&X'`%Or%f%Io$g$18T$@s%W%NV$8s$\\$8S%q%h$l$_%n$%K3]$i&`%#w$t%5a$W$]$t%k$O{$E%;.FP%R%Kf%e$`$o%Jj$s%a%/U%S%e&|%.{&t%U$[$d%k$U$k$[$_$r%R%MI/b&r&^$r$s%v$NU%R$V$n$V$z$q%89<Ky$r%a${$y$3DS%l$F`$X$5T$FGh$T$u$i$>r%t%A]$P%W$EI+'m${$i$m$7Oy$Km$t%T%9q$:Z&d&r$X$q%t$Lh$Dw$u$5h%t%i$:o$\\$i'h$/d$A\\%*X%r%=U$Ka$#c$*[$[$0Y$X%Y%'r%p$Q%(Iw$p%Z'z%Y$c$\\%i$r$|$R$p$q%f$2b$P$P%0d$'s%Q%T$R$>Aa$Mk$r%T%Ea$3T&v&^$d$s%[%V$r$L2>T$Fq%v$>R$P$1v$z$:e%q%'l$Q%*Z$\\$;Bl$7z$Z$x$g%T$s%q%2z$l$)3y$e&[&n%{$o$u$Q$'T$t$Nq%_%Fj$(Z%C>Z$q%x$Hh$P$",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "a&S&e(d%Q&o$t%`%[&m&c&g$g$u$X'd%e&j%Y$m&m$z%a$e$Z%d%{$d%Km$c&Y$V%w$e$3V%KKEI=Aq$n+b%??",
        ]),
        biases: /* @__PURE__ */ unpackList(['whole', '##~R%']),
        shift: 11,
      },
      {
        kind: 'convolution',
        input: 12,
        kernel: 1,
        stride: 1,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "U$0U$#A*:.K$&R$(?68e%-O'(AM#/*]$:%-,F*5'7#Ha$Z$.$D7s%d$/LGT$FFy$'GE&?*93JR$?#32?>D1/^$8:-$2>Jc$%R$n%b$G<R$p$x$,=T%HNW$7k$=K-:Z$O?-BR$K%[%-u$_$w$i$7&A2R$5Oh$m$u$=D$<4W$5o%Ga$;O#Lk$l$7;J(U$<q$03e$D=>%m$W%a$I&N4P$p$@5W%_$.X$&4&+`$1t$/T$M1K)[$H[$,Cn%Q$.5\\$p%0@(k$t%?S%7Q%t$:z$N<#8@T%K'4N(%:L9V$;(H7V%o$BAJ%GB0c%d$-?($n$j$MB4DQ$z$B`$Aq%@D)6<]$f$%n%]$m$5)&`$2'S$k$<^$3&?)5/f$/4a%k$[$x$V$(6C,2A>r%t$4F16i$(*6314N)74/B*-#<D:T$^$N#I0/R$GJ+7b$-0:$I<]$T$DK1f$8DNG(94Q$F5?q%&##L8,<*\\$B6-8M%178%)$T$<+L&),%))5<&%*$;')'*<*0:3<;%%19,753&C6#3&#8#$65&s%/)#&f$y$S$E5@;:%%/f%S$W$W$4c$1h%0U%-s%*3r$t$W$M09NG*5P$&/b$=t$Q$v$_%z$P$N-'&;8<0(8M%'%3-R$:#K#=0E;)3-*N0o%M-;B'#/4.1M.R$S$i%X$):3@4W$U$`$T%P$K|$-73R$F5;P$/@(,%.k%O#IV$k$=$4G.3X$0(D<[$)=r%05O*6C9$[%Kq$^$m$)?y$`$CKo$-n$/>b$5q$2K#[$q$Bj$e$(R$9-a$=Io%/U$R$V%?&<>\\$V%-%%&<(+<,X$5.X$u$A:*?0[$.89q%F+0{$D0n$:&S$/+N#)J3X$q$0n$y$%t%9g$)0+#?92|$U$#C:S$0-J#63?`$H$V$Q$a$'305-a$%%%-9d$Q$T$:t$R$>*E75#-g$**%/(+/.#1#U$0*/*1#-004`$2-839P$+7(),23t%@<)B:&V$a$7I-#28*W$M[$P$P$&;(61+5D7:>*8$/O1P%,X$#(Q$o$f$*q%<[$?0\\$19`%5Bx$2(o$Q$+L=a$Ip$.8AF.H|$l$=</@I/G38/(Y$1s%h$5g%j$>w$Q$;5\\$N5>*.L9*+t%23*(,P$$&/#8=%4+:-7E<'B+)7,2#E#+*3,0.3&807$R$q$e%b$N#$T%2FU%q$2d$Ll%V%EQ$5CW$q%+)c%:0'U$V$6)@ON)W$b$W$r$X$B:LQ$2#3$P$=t%?/A1\\$7)_$?<$U$M20C#i$T$=,*@V%KD93$]$4$?1Y$)l$n$''R$R%71Q%BI%61G4$-*--%4[$z$(s%S$8=?76$=#[$LC5R$N%.=X$;A:54JJE,)$+7:6*;,<>4S$5Ga$$DEE,*(493)p$0y$0+h$#.)D99t%$-FV$+m${$DEv$K)l$*?7%4=,9ND{$Mv$7k$c$$-;0\\$R$-r$o%/t$Z%r%U$?I-Jn$--8V$8b%T$6-O48>>$/r%T$.KG3BK%1LH@S$IG=<$'*3S$KB'$V$i$-Q$q$[$FMFE+$+,My$p%e$<HJN.O`$2P$x$-\\$>1%=U$'_%T$j$1G$*>C01M5Q$Ig$>V$Fh$Y$j$++w$m$#GU$B@\\$I+t%H[$-h$<M'D*J/B,6I8EEF2FB6a%8<CT$-P$_$S$FJ#C.8W$IG(;Em%+B[$n$,H'F5?>M+q$66'*@AN.K>3-E6GK(V$R%<<V$S$:V$6*2?;>(=7/>-E_$42e$6</$92t$m%M&[$+FNq%+=.%G;1K4<0L-DS$U$t%Hr$#U$(B^$g$Q$o%o%&t$7$M4o$)n$9`$r$W$R$/I:U$]$({$[$,Hp$:h$M<W$q$5?*8GHG*CY$*t%9?CIa$+-*$)Fa%_$E+1.'P$,14=6Z$L<P%MN&X$M:e%9'86U$4%(+B'C'K#5Q$A1/JT$$M$>CJ=;AC$=2+(-'B>AI7L8#s%?3#'p%y$[$p$[$98U$1W$Kt$#2f%;8(\\$<@W$+L>1@e$Y$-G$))?;P$`%#AK*<t$+$6%Z$Dd%R$r%0DY$H1(-V%N4#,7'_$P$9E;?Y$B4:An$n%8R%r%2Af%/T%2;^$0GAFB<6>X$6#W$00)q%+.^$?<HI))@=1GF53,+H4--?,<--%T$GU$?6?FI2M.@)V$4:g%+Y$V$'.AOU$t%%f$E?5U$S%/d$H3g%Z$Q$,`$+3`$6[$h$z$W$Z$P%%c$+|$T$08<e$+P$:Y$D.>A:b$&o$Z%2I>&,W$a$)2%8r%i%6H-9S$S$,1%p$'4\\$(V%#LP$W$k$*)@#11A*81IEJq%(13O51Es$`%$q$#v$=0*(b$H@T$$=T$$(:H<C=P$N))?G$M.h$H72(W$-L(N{$+_$J,q%.=E@#,F$D\\$<1N*=9C*C4(`$/6.2.$,*;4<>$:#^$$,80#<A)+%,*&()</t%-**7&/42.0)`$&K?-b$Z%T%T$n%N@DLF^$(V$E2U$S%;l%R%S$.1/Dg$8K=R%c$b$r%>v$#C<u$7O8Z%@(T$./M/3(j$NBk$>U$,?3P$E;p$3+T$H=/-/*Be$4>^%U$&-@11q%+k%Q%V$MT$*'9n$@IJ08?B&E.'^$=3803)2+&&$8.\\$Y%e$0Nq%?84&`%9'&*G5U$*k%I'EW$b%@)a$4/|$y$m$$A(U$Z$:E,V$*+92+U$.K4$%3T$6'$r%*@7;&`$1MMj$;&;_$8LQ$G25$+/_$%EKJ-Q%+)/B,%s%8U$X$*8x$$8Q$C146-s$E,3g$T$f%5f$i$OL3-c$HY$(KR$=9<':@AN(9.LLk$#6P%Kv$'_$U$P$j%3a%81(H1o%,D,/c$o$DP$b%.0=/Z%*R$'m$]$1;U$T$P$n$*G+5<Q$`$*p$3W$Hh$;v$T%+*?b$#Lq%q$4h$5B7(Y$m$%0Ao$o$V$6?[%q$s%e$I:D&w$8%E<m$t$Q$0^$V$>*426j$j$H.NC3j$4]$d$]%3n%\\%451n%r$6T$m%IDN]$BS$i$e$o%,2BLJ%Q$l$.R$0#Q%IGu$?t$AB-Q$\\$G0N:Q$%%U$5]$+9$H5G$J4I878:$@x$j$G-q%%1=5N+?3C)_$72,68Jc$'P$$G*A5=/26T$5+1*-)+Q$+;e$3')7@s%(^$>2z$&*i$&$)>+II$2/U$j$Kr$-p$$q%?7Q$34x$H$r$)Of%@G4/+A,F^%)p$R%'Z$E>`%7W%P$\\$Q%*M6;U%FHS$e$<r%R$((P$:DU$Q%'V$Or%2d$:H.@[$P%#:D/)%X%MP%-q$E.G?(':7;29=V%w$d$.='1g$0E\\$@z$p$[$7k$R$1o%'h$H6&-W%U$@4NV$P$83i%+H[$c$Nw$>$Y$9h$=P%+BY$33U$9s$,<$%j$5G&8m%:)/Z$3HA,R$#^$L=.?',`$Q$L=1&HD$N<U$\\%E$3x$0&+@o$b$%(5&5190)*Dk$#(F5r%N?,:$)?;2KB/42(#*D&1E6')A6f$$Q%:^$-Y$C,9'K`$J\\$S%=[$g$:Y$7,?,:I&04ER$&G>Z$J3I$L*s%#8(8b$:(Z$C5@2*F&[$3h$Mm$s%O4+e%L6%S$S$*4o$M&C3b$I5S$/>G$Q%Y$b$Y$P$/U%$J@)v$p$I^$&0-T$+=DA`$)%P$U$S$_$=*$.Q$r%]$*),22s$J$:`$1P$#c$u$7BCF-4+.;L*1:&#+:J1*C3;%,35>%D,CDCC2C/r%6-S$H4Y%C4,-A^$P$6+/AH9*K[%/U$F[$I\\$I,S$(S$B_$<C0t%(6^$F>V$6/h$N;Q$%?Lo$4\\$)_$+N7L5I0E$LN6'#L<()3-4s%t$.*1C(A0]$3++/>E1*c$:)('D4+R$=,''x$6A5f$'/;'^%*&L3:@;G#3{$.`$a$S$+n%M9p$/E=Gt%)/9(%[$-=$OV$d%6Bo%Z$Cx$/N_%I'V%R%T$^$39-<-D9[%67)%6`$(k$f%*J:=#1O.Kt%\\$(784M7p$&P%5CBc$4U$'#x$KDe$0=+*\\$r%'f%),T$Y%(8h$S$H=KE[$R%Z%/i$u$/;//5a$#$8T$7S$9+B6C:H5-Kt%>/D&&$0'e$9:V$,Z$((I1%w$)1,9$2Q$1/<V$B1&)w$H=%,0.k$o$-8BX$6T$7P$-a%7d$7q$7OKr%>JZ$DMr$@Y$??V%;Nv$:^%O6h%(/t$j%X$t$'F8%i%8f%9\\$#e$R$\\%Q%R$%h$k%j$n$)v$X$V$x$*Q%r$Bj$n%LCAl$.V$Y%t$e$S$I4/6;d$U$W$Ok$&A=U$S$&7s%5V%:BA%,M0K5g$c$L%s$4.P$<Y$+_$/I9:,^%[$m$Q$p$<z$N/BOt$_$?h$3+h$=b$HGE`$(<U$6`%E^$Y%>9+<'V%,;t%2/\\$z$T%*G83V$J;?2_$&q%B6Ko$1+f$4D?p$R$+7P$;)1+Z$$-7P$R$0A2;E2@I'Q$#+Z$3n$)GX$+E3CEV$q$x$L92t%CQ$8=]$M);(S$b%$U$%$\\$S$u$.8-(OR%3P%e$0`%",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "W(IOAT%y$_$Y&j-R%?w$'R%{$W$g$$p')P'K2$Q$2/6$(5c&:D5*\\%@1[*)Y$0,2X$:ED<`%H_$`$f$[$c&;ER%h$c$R$|$V$?CQ%(<c%*",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'ramp',
          "m*;B3z%3,a&'{%Q$GY$s&{(:b($Gh&z&Y$Z$t'l%A]$@*c%n$Y$R$6,|%R$+JP'w&f%R$4`$f&^$1\\&JD:V$DGb$g'Q$4C`$KQ&q%KU&Y$HW'X)4\\)",
        ]),
        shift: 15,
      },
      {
        kind: 'depthwise',
        input: 13,
        kernel: 3,
        stride: 1,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "&',.>+.p%*22?B&t%.4CNs$r%8V%y$8\\$x$36N$#i$AU$t%(*9(<t%2X$Mm$Y$,Gn%OD9S$+EBY$t%a$&f%1KY$.l%{$Y$]$9&'<0Co%H?#F#S$,w$n%Hi$)#J2/Is%R%$S$3D68Go%\\$?n%&S$KG%t%115-T$Q$(h$_$$4r%f$T$w$OLp%l$3H#(f$,A.q%>o$*V$o%j$#P$D-DT$7&(=r%[$S$g$-%h$C,q%y$H0a$*AE/9*&t%1/**9Y$**l%#72<r%(R$-'$,(*9&t%>?MR$$W$f$g%t%#T${$;r%A%E8*A27=2T$1k$6q%A'`%E2s%X$2n$4E)Jt%a%1c$'/1p$2\\$X$r%\\$Y$O*O)44q%>C.0P$/1+He$r%L[$^%R$7A?,o%HV%3Lr%h$X$o$(,@r%n%+]%-,@4%r%8-;@)B><235=P$%q%'4I+.%T$p%_$EQ$\\%/r%{$;1[$=Iq$[%Ln%x$=<%.R$^$`$t%d$:@n%;E/s$p%T%?+&6U%5m%.w$@U$OJEU$+Kr%R$V%93(-M0t%0&H$).J5r%0-W$7Q$Fd%EM]$r%7#\\%Y$Ie$y$p%OZ%8\\%&b%C%)g%R$*V$Bc$@7T%p%@k$p$Jw$s%Ea$T$h$78>r%Jg$1(.88Q$$Ar%+8HL_%i$i%]%U$Lr%R$Hc$Y$V$U$r%GN<)$&t%I4+(2[$I'T%w$P%9h%k$a$j%MX$S%9L`$@$W$Im$_$?3n%6Iw$8a$k%b$@r$7R$')Hi%m%3[$I5f$07t%Q$$G*)r%$L<R%c$@*66P$AJ./r%]$Q$f%Z%d$2p%\\$m%4'p%:Ki$/,p$>?-0n%Hf$;HB/Y%l$B=r%-[$%G9.Q$r%M)1+2e$5'b%l$n%q$L4_$00l$&=s%U$204/i%.?t%/@C7V$%^%.o%m$",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "S$q&s$R%O?l'19;c&=R'A7{$;d%+[&2As(=CS$u$e&KM9B5MK/T$7H^$R$P$2+%=X$j$\\$<\\$>Q%#f%z$U%n$z$r$@x$Z$X$`$|$e%<Y%[%u$i%",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'ramp',
          "r(Y1R(XJg/sAV'f<]@S5`1u4jP$y-d%aNvIx8a&g$a5r1Y-(THqDnU$l.]$r_$0|C;]3z$c\\$b.hFt=vCw7S$r:]/S3r$n.mB2c*b,e&e6c-^P$RHy.WC^1{>V-z4h,j;w/Z(BwCd:mFo+`.",
        ]),
        shift: 8,
      },
      {
        kind: 'convolution',
        input: 14,
        kernel: 1,
        stride: 1,
        rectify: true,
        add: 13,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "l%FQ$p$u$Q$;/h$m%c$>X$V%_$e$$.9F_$d$H7$CU$-I4_$t$]$s%P%f%e%<Q%[$X$x$Lg$j$x$F(R$k$-?U$W$a$q%6IY$,s$&T$o$b$07j$;{$_%w$8,8&@.2&^$$$),W$0j$G6(s$:A\\$s%/\\%K#Lc$_$I%3X$9%5V$87DZ$E[%c$=S%?L:D#)5FC,D0#*)U$1@=I.NP$5x$W%T%=A+^$h$N@DIP$47f%'FR$4]%R$y$=v$AP$\\$k$Q$j%Q$a%w$8c$q$:)m%j$c$;/.=J{$&2E7U$f$JDQ%q%o$%:<]%a%>AG-&Y$(]%Q$%/`%)B24T%\\$T$e$]$>:KW$[$LK2Z$x$_%L3r$::n$g$Iq%[$p$,5J+)$q%1C,L+a$:,7K3\\%A.CL7d%Q$X$M$&KAY$]%L6P$?6f$\\${$7B(',82)E:s%1I@.&&I7h$\\$\\$l$18:?A='3#F-5-98P$V$^$4I*D3=%p$%A*:09,,8f$`$.96]$2(02#+2(s%:0'>ID3P$62-J\\$CP$o%46E&_$,T$0'*X$C0660K-`$36,8@8<>A*N)'h$F'A5;1A%3A%@%+Hm$-a$N-W$-*L5*BH@)-[$40p$>#H(8@X$2*BEG*k$r%*LD&V$`$K_$X%4B3H.HL3+NA:8&|$6M<M-#/T$&4H4)b$c$*J3*.;&s%&o$J4*X$#Y$\\$M*P$$Mq$4ES%5D=<^$#./8@O'b$&S%7H#=1?:);4OQ$N8&Fn$'&x$b$f$JK-=::<;V$e%N2;\\$l$1G=+q$&S%DZ$D3Q%Q%+b$|$G$'e$T%&0f%LA::4S$I(Q$8M6e%$9+Fn$@@4/?,q%F5&X%,,]$90L7Y$?V$L0._$K5Lb$l$;8*(\\$361a%n$V$On$@25+c%F)+*S$]$7B3V$-W$/D/$LH)3*<BP$s%Gh$3%E1#3V$P$?v$X%9_$(`$%O0Q$G%7+X$3CI62&Z$Z$3=GFB5/FB(?1+/o%>?&Y$G'M_%AGd$J-g$Q$Q$W$@u$`$FU%H&NQ$+\\%]%q%j$FDZ$&'>-P$R$H:@&Y$GT$x$$X$5V%_$P$W$`$R%Y%f$*i$<\\%0#o$9*#R$EB1]$H4Y$DB(8Da$F7W$`$`$:Y$<i%t$Q$%Jr%7V$U%;$C>B/@V$(f$E%.X$.1L%Bq%w$+8F-V$T$*;|$t$$$j$t$FE6Iq$IK0*95>V%.@S$,.)Z$N|$+N'/<%6V$F3`$0@R$+Q$-+LKv$,G#1Bd$;n$.)=FV%FAi%;9#;]%m$k$35c%w$0p%c$b$L7P$Ii$r%^$p$R$v$f%U%b%7_%h$KA665(.7<7P$$2.Y$((l$_$4W$;N`%S%$7s%(?1T$84v$]$=R$$9Oz$?(>)@`$y$m$|$a$X$?b$,S$<S$/&S$$+m$,)&/,4`$%DMW$F.r$;??U%I^$?3#7D:(p$HH\\$X$s%%G1P$a$:V$\\$1=R$N$1Gg$.b$r$GFMDb$03X$D56''EHn$Ba$JJ,{$/4(:i$^$()Q$,q%4B2?<(1DF/Cs$F0Dq$,A@A]$?s%&.4;m$n$2S$IOH0BS$Y$/5?DN(X$U%<:0*Q$C%s$8X$J?d$I]$NO8w$JP$f$^$/()9f$r$-$]$S$Z$1a%:EY$,q%.Y$O?y$75T$+g$k$]$%.T$,p$6+OP$2-DG4@*=Fe$R$T$6h$)5?Z$f$\\$D01@&S$m$.%d$C<6H7R$O>:S$0K?%80e$KD/&t$0s%@E^$l$72W%_$=@\\%;d$1,)#o$\\$%N7r$*Y$d$C3`$A5;q%9.N(.8V$NP$H2c$1@4u$p$,AK>\\$T$@FZ$|$Ck$#=37*:,@%*%03Q$FLU$n$c%C'T$:$3X$-1.Z$h$R$59f$-%V%5B\\$G?l%)W$4p$8/.S$$c$8P%>9g$X$#DZ$@8+=X$D,>X%#8FKOJs%KZ$2=p%'X$--T$Z$\\$>g%0)=.8:F&FT$,<>4NP$8t%]$Fa$AX$/<8W$M*C4B7OS$t$$-0V$(9C8M^$\\$7$@R$C@.;#(.'N,1B)+CJa$+.3(@U$e$e$6E0U%7*/c$#1#.)<2OZ$=T$S$.>:*Q$A&&P$83Q%;K_$C*<.k$'[$@g$L9X$f$R$d$a$0>T$?Q$t%(R%P$Y$d$Y%/3F]$9(R$52A=(I#E<'A+8o$+k$6Bk$E]$\\%-+(/B>OV$m$+(&[%8X$\\$S$3^$X%u$#@6>^$91?r%7>Kr$1$93Q$C_$:|$CM/s$/7F8O@M2X$1\\%P$7>Q$w$1(O;s$r$Av$5a$DO'$O\\$T%$%z$BE7#r%Q$,g$*q$A>9Y%9B4%0*O(Y$*=(<8<n$6\\%M(F:h$X$,:D`%%/4c$=h$4#;80g$./BR$V$3GV$6@&j$#>L-BNF2FZ%:+#<((I6$X$H$.*82BM0a$X$I:1/%,q%-4^$C8B_$X$IX$<>;F`$Gl$Gp$M2*8(1-)A@]$%'Cq%$%R$5#'N#%^$*7G&R$F,0/h$(0K2$(Q$,2=`$'(Di$2+3g$$r$OMJ\\$L1Q$0#&-(+J_$7T$'V%5X$T$]$+=EHJD<k$%e$%AGr%)6?'h$Lc$*3Hf%,<3)4S$&JQ$;80L<8?2,&w$4O\\%4&A\\$'#&+1855T$0b$8E$3,-s%5.R$AP$\\$,#H/G?;Of%<;]$;/R$n$K8B8=S$&24@K-:+DL7.$/-;#62h$Y$K)?f$9'Q${$2^$,Kp$=KH&U$?8L6OR%T$(i$/)BL2C1?#M6AK/a$,%q$H&6$9AR$@d$'T$'W$-l$c$@U%3*t%*Y%N((&/R%31d%P$/`$x$I4J.4(r$=,J4E&J66\\$x$*$I764d$T$S$5?|$$I[$<7k$=DE4+k$1R$d$KX$W$B]$J=B^$+A(1/s%5K+H<Lt$_$#M*>g$m$\\$-R$Y$-2;$]$3J%GE#(U%:5Y$;I?Y$-r%s$S$':-96,:ONJ)MP$NABY$W$X$I)>*T$N,X$I-^$09??Dd$.s$W$&'?:3+U%KP$w$B1$j%C_$7c%%:.$C|$'49&%k$+s%;JH5[$S$Y$w$H_%W$l$T$a$+Y%Z$>U$Q${$E%Q$3?[$4g$%?0T$)f$g%25HL0*K)r$4%l%*H:Y$P%2BP%c$.P$HR$*BP$@8L@P$5%]$B3n$9g$+j$^$Q$V$a%'2+g$S$c$P$&a$U$BGNe$-[$]$T$.1*U$F(X$h$F%s%+f$V$X$?P$?J._$-T$,B.+V$V%s$-W$#g$5G8(V$4+1;-P$Q$MD)%)$O+*S$K8#[$F,<t%.m$Y$I(GD%%o%EII&62D;q$BW$,_$(Hm$R$j%Z$B/6Z$Q$D+3I,DHG3c$.X$%z$j%w$'%L;b$A@#[$/;Nd$M)t%:=U$3=/:>1#Jh$f$IX$_%]$'(V$$(<*2Y$r%*:s$/#j$9^$e$-?5JAW$$7V$M*&IS$::6h$g$*C3/t$=@CD;'6-+b$:`$U$>w$:54V%$l$=&b$/u$b$*S%4;-4(+V$m$Di$(b$E6U%D@KQ$Jl$597L&X$e$:5b$`$d$%r$?x$3'Q$+;R$l$W$P$Km$s%p$Y%.P$*w$.%?1m$T$-74<Bk$j$#g$8R$a$0F8*;4F;%Bs%(#)KKb$0=Q%P$2Mp%LZ$;5$3o$I?Nu$l$-S$l$H;#%;L?61H^$$m$W$6E#%6Di$+E<|$/H-87/_$J3%[$Y$a$(+((6h$q$m%l$X%<CDp$@s%DC?6KG8a$:*D4X$A-\\%[$D=K`$#ALQ$EY%%R$0?AQ%v$,`$0u$>S%Z$0/S$%9@-7f$:$/Q%7A05V$3d%.-@d$T$Q$f$h$+Q%'Hs%JCV$*FIADR$Z%k%I+Ms$g%2Bq$2S$^$)_$8#U$V$On$:<6S%Z$W$JT$e%*T$V$\\%p$B2JF=\\$J:6f$(B?18.Y$L6D[%$Ae$T$U$JB/P$=.*f$O':0T$08w$B2$&2Le$?F$1*Y$%`$f$s%e$CU$&h$/:P$:n$t$Hz$p$T$p$(%IP$O1'B58V$'j$]$q%Q$C9KV$V%=Q$Z$<w$U%(J5c$4Ih$[$g$0R$[$=$3M/<#p$l$(Q$r%6:-JI1+2.E%,<a%r$)r$s$-ENT%Iy$j$b$R$<A0Y$.,i$H'q%6Oc$4d$/X$X%B),p$$8X$e$4KCp$_$W%P$|$KY%,8-:R$@HJ1p$W%a$B'#t$=Q$j$(p$V$W$\\$FA:7E)JR$S$X$Y%=Z$,W$U$V$7s%O2G>-R$=-V$,%?/$+5]$:%%7/'*:5&8#++-D49;/&@JI$H.V$+Y$GFj$%5@:>*(*N(:Bh$Q$<4F;D8Jf$OJZ$Q$;2b%+;&`$BZ%v$W$LQ$@`$^$f$P%t$7-03<\\$r$Ig%:n$v$s%$2L'l$EY$/'b$]$3J(a$W$?c$NK)z$G=;1FR$3a%V$|$q$B<P$Mp$,0+I%O&+E,/*1F106Eh$0+;&;Z$s%5O#N_$%'[$C714/53AE$?.*$#3V$1,S$-3B<Z%.4x$8('B2/DGW$&/'(J,')O4.O]$'Z$P$)6P$(W$=D'(E<*T$<L1(?S%R%*_$.]$<R$,Nd$r%N-Q$S$-*70X$P$R$#N+z$j$?D86*b$s%41,B|$f$Z$a$)]%*<{$.T$\\$f$`$>Y%+JQ$p$Y$M)8P$'+0z$U$K6K%\\$,X%b$7JR$2]$K[%\\$8EFW$5F4.W%W$MR$44-.j$*Z%6;#GOx$7j$$I/q$+4O78MV$R$>*7Ah$V$Es%n$O'#E8T$@g$%2X$'>Z$%CR$$).-2m$=O/#Y$<L7;9+5H>2i$I.(?\\$\\%V$,^$Z$-B52e$m$^$46r%L`$H'7=V$';g$)0c$@%<']$o%Cw$@&?#79X$$KI'B5U$44/,0d$^$8C`$$Y$`$;7:DR$OJ:e$,FZ$DCG'.>0k${$u$(P$73D6Y%n$@6%CX$0_$-1X$$/7Hn$\\$@K.1+&*H+AP$1*NU$Aa$P$L.J*#s%V$'x$8Q$/R$$f$[$G/`$|$\\$G0$%N(/=E\\$>i$-26P$*b%#Kx$y$#^$Y%_$Z%2p$q$P$=I<-W%H%#6#l$:=c$0V${$R$r$K1|$18'2K)?s%)#I,m$B3'Y%4>8A[$V$s%-5%(6&^$&9/x$X$<0-=$-78-Z$T$]$z$2[$)z$m$P$V$=(.7EEQ$K3>:^%AT$,(n$DF+;W$T$71f$%1^$>%S$&N$<Mt$S$J3`$)8+NR$)F>9GW$?:Fq%;2.T%?A0B(`$+]$3Y$a$8GOk$*0r$C$(5Y%Y%:,6%h$LOh$Z$[$AHLS%T$=NN$JH@9l$V$.s%h$,0V$33.&D@&7#\\$0NT$_$7Bs$*05Y$_$:*#*&l$:%&&.:V$V$<ICP$.e%f$5266F.)e$&)2#W$--'W$Z$A]$O-$w$5F%.<I-E*9b%(Y$--NN&7(3V$?Y$E,8S$f$s%f$m$EDT$X$v$JX$+v$]$f$;LP$-x$I'*9g$q$Ch$F+5*EP$64Y$i%V$d$'$4r$7x$U$.v$.&'Y$*p$N=.\\$#Q$j$Al$1E3c$&(P$a$@i%t%%G&:;e$^$$S%(F#5W$l$,*c$Z$+,]$d$0*BMt$A^$6\\%:Y$;Ks%91*3]$Ac$H;r%`$3c$q$?OE-t$8i$E1B`$I;4#,|$U%'e$i$(AL$p$V$7#$+']${$?*Q$`$#v$Km$w$f$GN$+B#):]%R%NHR$T$)E;$<@e$@LM3%$S$m%V$+D[%:3OFP$n$HY$@8L:k%t$Bw$.6&/6CR$@&`$S$JI#5h$9J\\$1s%JM*N<0#$-1,</%c$DA.GO5(DOp$.%NS$(2p$s%*Oe$'GHr$^$FS$@G&X$&?Dc$*Q$IBv$/c%:$1#L5G-#9KZ$]$;4()2Fh$+9N$KIh$/d$U$%=F38z$($\\%^$JV$1{$'h$:BS$p$-#,+s%$?Q$+BR$c$Y$:C-5b$Z$I).2]%v$##<#4\\$P$'+4R$H`$+w$@e$7$f$j$I*CGZ$<IAOa%h$(Q$`$/0h$(,f$,5/A(/Go$L,52L$1<9Ec$X$@q%3;Gf$F99\\%1*&<K/n$2:l$B.i%#1@0Ic$Q$OV$^$*_$[$-X$H&J]$b$Y$55P%{$B$i$l$:_$r%l$3L#0#;R$@K)V%H^%3B-2c$GLu$k$'5K%[$$'^$)I.N^$(s%0:=[%=39Y%E&)Z$CE<H:62&2$a$t%G6-I:?R$;(W%2Fi%h$U$Dk$k$8*,4.'[$+q$;.#*o%k$p$c%,'HR$o$@Y$,E<l$N=M6$I.+*R$b$<T$:+L(T$*g$q$^$*o$M*e$'u$;T$3$KG$*,t%9.);Y$%0T$(M3<b$(_$_$`%Y$S$+7V$b$e$MK;J53-L]$a$M7-E_$MFT%1LW$#`$94_$5$[%(@=>-**P$,&)Z$Da$D2\\$i$d$@Ml$W$66$.i$Ag%Aj$4'=/D(t%(`%o%A7Cu$BK.U$d$,Y%+:Cz$NIh$S$(#`$E:5n$]$:)N*HX$J,6M8;k%3c${$e%[$8(1P$-X$?j%Kq$U$-.4s%<09+>\\%L>m$t$S%MV$i%W$R$(<3U%&%:j$f$k%G/0*S$CDp$R%B<Y$A*3;:]$k$P$l$^$')v$1i$]$Ea$7Jk$W$>Z$#T%i$Gy$%\\$<D;w$ILKJ:Z$A>(<J784=O0@Js$R%y$i$$U$;IS$b$s%N:%C>JW$=V$I$R$GER$([%*)Im$a$DZ$e$a$9+)(Ng$4V%/t%@_$B^$Z$6KP$Nr$h$9C#1+]$%NDLGN<Y$Z$.49*b$)t$@:h$S$^$\\$@.R$M)6)D.'MAL292%?1%Q%*M\\$?t%8&/;q$$/n$m$v$NQ$5G*5T$?h$C*G<@+Z$0_$X$S%d$F6-V$;>^$+&(/-<D{$8|$N(3G14a$Y%Lh$-MBG4:'*'R$-/e$0P$W$'j$2@`$3+U$43D1LGT$*a$]$<51Y$*?S%(R$7+$Fc$Bb$W$1%>h$E(.$*s%(Q%/4L&@{$\\%q$.q%4\\%>B@<4OI(#P$H'T$.0,DW$p$|$h$,-d$AV$.`$$r$j$'d$;5c$%[$;;C0k$Z$I8)GT$,1=c%5Y$H6R%l$[$",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "n'v'T%q$b)Z'y$^)W&h'u$z%q$a$U&c&w${$v%P'T)k&Z%W$^'?MKw$U(n%T%Ib%Y$Ga&g&d%T'f%V%&v%KX%j%[&t%IP'e&X'0(k$x%o$Y&e$Q$c$*k$K+U$0^'`%p$?",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'whole',
          "l&EQ$Bs&a$m$V'd$v%6v%[$`$1T$=b$g&0F`&P$U'o(5P$]$t&p$p$R&o$t&A:]$f(m$u(Y(2y$Q$u&8E]&-{%i(k%V%e$M+_%Dh)It%y&m%#t$-BY'i$:[$y(",
        ]),
        shift: 17,
      },
      {
        kind: 'depthwise',
        input: 15,
        kernel: 3,
        stride: 1,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "S$q$C(p%w$%=K/7[$LCo%4r$P$.8T$o$\\$V$r%Y$H?W$f$X%r%v$W$EZ$.$m$98r%:(K,70EIOr%5b$s%>'>-,=,)5[$T$P$s$r%67k$>h$@n$m%b%:2O4[$p%8JIB=%.t%P%KL3:Jx$m%;&Z$g$Q%>_%u$+_%4k$V$j$Or%84C;37r%;.c$)9;]$A1At%-r%p%i$C+=%$657)6J^$Do%b$e$39Z%t%b$P%?H;c%&X$[%]%Lo%4$)e$y$t%1X%o$I9A9*q%W$G;%5r%%R%u$=T$%#s%b$^$x$E.z$;,33*At%7/K##,E+2r%#,:K7/t%%&7+8:]%v$S%j$t$s%Bv$m$]$3q%D<34'4Ii$Gt%g$`$'S$=CH?)H.t%^%?-$t%&<>;=#w$o$j%g$%Z%r%i$_%Q%t$$Jo%T$i%6a$t%a$W$@d$+(HBP$P$FS$=It%/(:J(%>W$p%P%9F2p%W%FM&7U$k$s%Eh%Y$f%9b%+s%j$OY$#3/6N,%P$U$r%C>Q$E<,39-a$r%i$i$a$=l%S$b%q$b%A&+/[%W$F%r%Q$91.Bl$Nq%|$X$)5t%\\$;(:H4P$g%^$'q%Z$T$W$'9r%=&1;3&$8?:c${$t%*0S$k$P$Lt%Mb$->0%1,#J9#q%.(r%k$2@4.K-/a$Z$Ep%o$x$]$X%3P$OBz$t%<8.G`$i$G4s%+S$34-(%\\$'g$t%Q$&t$(f$4r%?n%Y$#I0=r%V$K,2W$_$J0,k$B%r%[$6P$t%z$f${$^%v$,Q$15p%4.GFS%q%0j$b%t$a$;36j$n$#i$%p%OS%T%f%E\\$r$V$4o%9#f%q$,r%_$P$z$7n$&m%s%Lc%NKX$<9$Q$t%GW$[$3S$_$Bt%{$GX$4*+t%U$T$2\\$84HIp%(:a$D8Z$0,U$K]$n%IC_$M8@)t%G8>4@D10t$s%Z%c$g$(",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "Ci$T%f%c$Y$b'q$;Ai&/x%]$OP%Gl')u$*M?v%S$z'Ep%w$Ie$,,?A&Bj%)4BZ$=,15E,,IT$R$f$q$V%P$h$f$Q%T$NQ%d$$z$X$|$2W%Y%r'Y%",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'ramp',
          "X4VGn1v,^(y%wJj:e49jMP?p%W1l46_Jt&l[$s9d7P*^C{1S%n:\\OjAk%k%u'S+_\\$t3v)i'W$T(kJo/Z4p,U2c:y%zS$m/S-aBW^$j&r2<h'x4{1w1l.\\%{CvC^%h7r0[Hj>n21j)TFZ.X$",
        ]),
        shift: 9,
      },
      {
        kind: 'convolution',
        input: 16,
        kernel: 1,
        stride: 1,
        rectify: true,
        add: 15,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "6:/)O&Cw$.>P$#[$J76HJ$$Z$<V$6H5Y%8'2J`$L&a$b$n$.0$J'HLET%)7/_$-,;$t%T$1(?F4L4$&H.B8&77-P%p%$`$*IW$0f$KY$6-V$(\\$@'0)%<3&02+Z$$0\\$9#Ir$5%L?JLt%Ng$;m%^$.,u$*p$23t$6d$&l$e$f$.H%;C#2&y$S$23Y$7Q$i$-Ea%*r%4;r$:=R$6AX$\\$H($9,Q$i%-$$3#&M7'KIj$&B@N'&?6Er$g$M(C*K*X$Ac$o$&(=c$S%H_$(A8*)(Aq%;40.h$%J#g$)+_$K1/[$/*-#1/E%'58B,]$e$-L46CT$48.?$i$4.OEED(/,U%Y$I*-'09Y$,+4A88>C1Z$ID>^$%F_$Q$S%#:;,7?P$c$o$3>L(4,//#?S%08I.(3o%**,I6G]$=9C;;,*8(T$q%>S$\\$9'+P$9DR$%i$U$B:OB%P$6P$%_$''BJS$=+>P$_$*t$=4OR$&Db$e$U%BB2k$T%|$K?i$8Q$(L-4(h$+-0p%r$V$U$0r%$9%B#Q$%a$*0-0_$q$>Cg$HQ$9K:l%S$F\\$U%c$/]$>q%2Q$&D(0>-<'W$P$Y$b$`%c$7b$#X$Q%d$=T$@D6(1+.'*6$=T$]$,c$%DF0#P%]$S$GU$Y%l$c$G|$a$)(N)H.{$T$+\\$n$0>h$7JS$n$'0b$w$/:'r$\\$=a$Bs%Z$e%7Bc$Ep$l$b$k$<u$BV$M)Q%_%^%d$N6I[%II5z$j$>EW%Z$t$h%+T%=h%|$=E/2.)/A&$r%N&U$8.8+z$KP$%*g%Q$l$N40c$b$'Q$,W$'+M54Q$[$;9)'52F.&?B:)#E<r%[$G%/U$4%AW%@JV$:6L:o$>D9$7E7+7S%JL.-R$T$D02t$N3NN3f$4#<%.CH[$6\\$;s%#S$).)U$8Ac$#7B3COD6L&N1.L./.>FO60?Z$q$&<F60g$\\$U$t%T$.2<.Q$+*F:$K:1-%K_$.).9G/MU$5^$,Y%.+,8M&Mu$Z$D@I<<U$0j$W%*H;'T$X$H5H,>q$.D/95&|$5d$W$i$Q$a$@&Lf$1M$0/-c$35j%|$Q$>F&F=Ae$-)$^$28>26t$A1Y$2$=J_$X%,$f$9Aj$_%>q%d%>#>H.t$\\$P$e$7X$)y$c$K-1.$AC'Af$@Bf$Ot$8)H7;3;.N`$t$^$=An$v$e$#&d$N8JU%Bn$/3)Z%:X$n$%3Ej$'9a$&4#^$H(\\$&q%)@N;g$,=Kp$G_$2IM2.W%|$<V$f$c$$HBj$[$--0$63%k$;*F5J&=5r%C#v$5>15]$L3Y$4OJS$x$4y$+m$Ad$p$j$<,<&v$7q%E/**(8X$^$j$\\%i%8,i%T%0[$@%ET$3.P%>V$R$W%2#'W$]$M[$X$P$,An$C<-6GDIK)(6+*Z%Z$9X%^$7.<;_$G0HL]$z$*5h$W$'a$w$;%\\$Lf%T%?MI#w$g%6Ab$P$@Q$.h%#O6t$$(b$q$FX$,J<k%A>=/a%,@R$k%k$U$U$?DE]$f$V%o$D&t%b$9@U%977\\$W%;o%d$e%<X$k%)z$Cq$S$Ab%2p$\\$2JZ$=)/1e%+<S$d$FU$Q$$A5b$MR$-=9L'@@s$j$+(q%5P$&3k$Q%:NL&7IR%C:@^$a$99*&p$f$P$s$r$J(44h$N#Oh$b$\\$[%M^%S%R$2.r$OFV$(1W%Ie$0:;I+a$^%Z$#+;j$h%l$G;a$S$:3AY$4r%GN^$j$7>,H#R$t$N:&]$7E/R$IG2(NX$d$V%G7R$R$*W%,5W$R$Ht%P$/Q%u$6N2.$30':%w$,e$d$IA=C07?';Hz$7(9+>F$LE;On$).^$;&D|$2l$S$Y$g%#-f$#$4M12Ec%Bz$a$V$5j$M4a%2&k$w$r$t%d$U$:Q$T$Z$i$p$^$D@\\%<W%Z$D$Fi%'90INA609Gh$b$n$^$#9|$Ak%AJ$:r%q$F:CQ$R$R$B6'KX$C4o$H,HD)24$6>?P$d$-Ng$50(.('W$J&s%F<I+M)LA$E+%e$F=.#90:DG&?'{$\\$$8>6E$J^$o$H<4;937_$M1BW$8)@AGs%%:AV%;3S$630m$_$FB$$,L:%843P$3U$+95/,g$U$`%E=*7NAX$W$8T$B,>V$?34$0+1Z$M/13_$3M(;CE+&,D)DW$/d$<)6@793%g$%5C+*Os%MT$>(v$#O\\$0*KH_$\\$f%K94R$Z$V$/KB[$m$8?+12?3T$9?l$HW$G;?c$787O.7(r%;b$Y%IC,61,c$<F6Z%$Ea$e%HA]%F<{$-+{$)6[$1F?,&g$d$]$*5e$)Kr$Ot$(9Z$IIF6T$>J++=&B/?.6,-N1F4?+Ah$K:.%L@<CX$:`$,\\$s%g$1&>0<2k%:6:2%v$GP$A-(0+Z$<;U$21&,z$&50*FH{$'67k$CP$W$J@5y$P$R$h%C&&|$)Q$Ii$[$u$0-h%s$z$]$c$h%9/3)4B=2W$H66P$J&A::J--g$2r%R%c%q$,x$'CHAO0(H\\$)/b$X$@F]$W$z$DB(X$BE7&x$R%f$):R$7d%W%5I|$-.g$X$+U$W%]$*U$EE21+V%Hh$)*KR$1B$^$s%#Jp$0S$.)8$`$l$`$2IJ:o$>t$L6l%L0\\$&i%M%|$Y$n$v$U%5S$-\\$h$$$FQ$P$7a%S%-%>::r$q$.:1P$<l$`$\\%e%h$r%U$(D6V%FDGIL-r%i%7X$X$2^$^%U$0$V$BIW$l$FC;X$&Bn$b$E?/a$_$r%=N/Ob$EHU$&)Z$0Bs%&5c$8U$S$B5s$>m$'/`%m$(-?/P%:*$N#P$9Z$6h$Z%h%7Y$:T$e$]$+S$Z%b$0c$1Oj$c$BEa$Y$*E4n$I\\$<N7(h$?3'./C;P$+GFX$v$*Z$Y%&N/Z$[$:]$1(g$q%w$%L7l$;g$/$j$,X$$[%S$%i$t$)4h$f$S%\\$R$D-4|$9,JIJl$0`%IV$&.G2p$MDY$j$|$0.&V$W$1.g$`$6t%z$x$%FK#=R$+HZ%9Ne$$a$r$Hh$]$l$+ON:v$*x$-Ni%NQ$Le$-_$*f$a$G4R$/^$j%t$G\\%Q$O&388P$h$i$x$1BL.N6.%(^$C0r$(:@0?r$q%X$;g$:3Y$+{$$2@Q$Ed$m$EF$(4p$1=P$Ek$,%78&Ej$NE,J2EJ,:P$A9CG#S%CI6\\$?5O_$Y$l$Nr$%0-L22t$'EGf$<:3<?;q%?)*(6J#'3e$V$/9U$#(@S$:f$7CCb$W%+d$Y$r$x$-f$74Jc$0It%73h%o$$/?Ip$18K6)==HP%'j$0d$D)z$b%JC+?0v$Y$f$'A#@4(>%c%'&X$>/,/=R$e$L=k$R$Y%4=KCE08P$l$>20m${${$%b%'$\\$9f%l$Id%_$/<s%[$:4c$*i%h$50NN0|$=5b$<NR$[$a$3X$a$+R$#*8P%:R$d$A=Di%V%B]$ICQ%j$b$.V$e%p%GY$(*%&B,*Ki$$?7,6c%$$T$#2C5t$#$#u$G$s%T$HC:)MV%,O>3#)$1CHV$V$;J-@:#o$)8v$0/d$+H>.6)I@6,']$;L2FBs%6R$|$L/b$Q$Io$47.*z$+A?1S%6[$R$;LB>/K)Y$04Q$8b$D+T$7f$6>a$t$8HS$a%C2LW$(&;s%;@J*-P%Dp$U$+U$t$t%U%9q$+^%^$N>I_$b$v$[$Op$_%Z%J.]$.S%]$Y$k$*5<p$9=1Y$Q$Z$X$Kp$g$#*2/]$/64p$t$,89U$):d$F>s%)LJb$?5d$8\\$d$@\\$P$_$EP$Z%t$F@Nl$z$=C&\\$8-)%6u$&7.NCFN'J+p$;T$)Y$T$0(^$P$b$P%Ck$&)Al$(:33$@&&-BI*d$Z$%4/%Z$<-,t%Z$L[$><)]$\\$U$`%?=4h$H<&(L<L<69J*(EX$,Na$3*2,G/3(O&W$C.T$N81=+p$Z$+)U$2.y$$|$a%536S$A/4e$Mf$74.NX$r$g$@F4c%Kz$13-T$9e$v$E@''V$.U$1t$>B81NY$F?1GV$C888N*F|$5*q%5;H_%k$Gp$::12Y$#>P%N?1Z$=>-Y%#<>T$v$::*b$P$n$f$f$H:*E60={$v$2L6*OIB+>0CO|$#NCa$:9Ij%J2q%7c%NKS$X$93{$=O1`$r%i%i%;'`$$k%1=r$<.2]$v$d$x$21@_$S$Y$^$8)]$4A15,<@r$H\\$]$:R$N:3P$'6-*&73b$<)F7_$b$T$Y$m$Ev$o%,#NEOD';Gl$-/C6::*D;e$@s%&.U$BK7N9N/5*R$c$L685K`$Mn$x$E`%T$A[%Gu$f%*O+5.D$.)j$\\$#&_$MV$-&L2f$/)@'y$]$f$H[%0k$N>`$@($N'h$0I@#HX$85_%J;e%%[$2*G&Lb$>k$d%7V$&W%IIT$'S$>C)<g$J>#:r%#?6Dc$|$C2<V$@Z%AQ$r%l$/S$M<>-b$e$)W$Z$u$+BCM,6m$W%3IS%m%l$T$OM@G`$22>5?u$h%)Cr%4p$?57G2Q$'W%8e$(,U$g$@+=+`$l%*(K%-GAA$:7AN/%&E+=5v$>J'*%s%\\$+D.<R$Y$K9KJ/0'),+6%1DQ$GB-#HZ$O`$.A]$7&4Z$,X$:2%((=Bf$i$Js%*>Da$&9D<P$8k$V$Q$CX$u$R$<)NA[$$(#^$MH`$DL2V%,63>z$1+\\$+8o%JR$CM<$/&(F4*u$2?Z%:B;3U$8n%BNn$&b$V$;NM<r%T%w$2N19K9O85{$z$Y$4m$q%Y$e$b$+/j%X$X%4:&.n%1/v$^%J{$c$]$|$/U$f$2..v$<t$Z$h$Kc%NY$q$GF-g$Y%$P%]$R$3#z$Ct%Z$d$#?8J/(Q$#:IKw$V$319_$9K09A8{$a$n$Z$k$M9,GH4//I<%+)j$7E&]$:i$1$_$O2S%-*[$$w$B)d$4m%X$b$.X%&B5Nr$`$R%9$L;X$W%P$NE(f$k%@9$?C`$n$N\\%[$`$:M67\\$v$2g$HCg$S%()j$s%z$Q$d$\\$p$d$p$O&&V$x$CLN=&\\$k$0b$-t%w$|$P$I=P$>$A.k$l$#@S$k$%T$@f$9D=20;:820K5>Q%LQ%OT$\\%o$X$A{$E]$d$*C4v$.R%(P$26JER$Z$0OU$7/DJ=D1r$74Q$j$U$H6KQ%Ac$U$T$(F#'l$S$v$s%1h$y$79Z$$8t$Q%^$k$R$c$=)OG]$Id$Ho$2F.i$V$O?w$JH20S$C6`$H@J%*&.;HCKU$m$T$$-3a$?t$;>d$JOg%T$GU$R$g$(2*-9'.)j$d%$,]$h$.116@<A^$1o%j$X$#c%%X$`$P$&/:R$78P$;r%c%5V$b$o%.-+J\\$o%S$p$W$`$J02+,OV$6d$Mm$<[$e$g%3Y%-:P$I-9P$M#C@c$d$\\%/Je$(%G#N';2<'LB&x$d$o%b$L]$)b$z$<?^$3\\%AV$4c$+^$C4<)%)<X$?3258M+.@?.*8>(;H;>6G2()(4F'F0K1S$8=0L.I$P$t$r%8R$/&I+FZ$D-03f$F'+$,O+BNf$Nd$1+(D_$Y$8O$[$1X$`$:U$$)Fx$5l$=7x$@4>2C44..1Y$s%@HO>Z$31K3)X%9>'1j%(M4*`$#&R$D,Z$R$o$X$'d$Z$9$%$P$9+T$?=$a$8s%'#+c$LB7A6g$G0U$]%]$o$4[%a%0@;T$5\\$/Z%8@K9)<?+Q%7+1$I5[$2l$Me%P$H*324)\\$q$#Z$9N#Q$9FD#<MD)1i$,=u$I#6GR$a$@Gj$%7<)c$3*[$2*+9CO)%3-6M;>r$t%*/-2?6,J]$3'-JT$52,>f$X$(X$V$.#c$692O.;#$04[%7*Cq%<16@k%EV$L@X$d%*B+S$>Ap$01?h$)I<IE`$Q%%LS$++N7J2AY$z$.7,L-V$A0>KAY$,E$8([$Dk$^$\\$m$'Fg$=R$.W$/P$[$4R$X%U$:[$&?Y$Q$&?o%>N69^$-)Mv$[$NA$]$J06':X$8HB\\$KM-+4q%X$l$d%=r%C+BF=Q$BY$7b$W$;1,L+r$P$-)n$0&e$#p$e%J,#2D$U%Bq$y$%<:K$X$1w$G/i$Cd$<9X$d$V$T%+/6O<[$'&Q%V$V$:3s%W$;4+\\$DL2.A@o$`%T$\\%<w$FED0>t$&+]$OME<IZ%_$W$4q%%)B#a$Q$J/M;19W$Z$e$q$b$'${$+`$V$]%^$h$B\\%^$+Y$S$AOHLQ%2E,$Cm$V$i$-?)-m$00P$:L0_$o%K.K004K,*G5W$P%C|$El$Hn$Ks%%E:Y$.t$T$-Ge$@Q%{$C#[$Q$`$*a%-1;9S$^$(c$7?h$j$MQ$;%2r%a$)+Z%o$>_$=a$M_$b%)>0Q$4*Hl%T$*]$j$X%'I^$(c$]$/I.5-*^$?j%29GOd$+_$IH@F(0G7&^$3H$'V%+:]$-u$8B&t%0FDX$%:6%Mg$v$&>(D`$`$+2\\$l$16Z$X$)B8JBl$0(7f$B=b$V$M^$4:>(75m$/I.`$x$0?I`$>8f$x$Hd$>/1b$b$9P$=7KC;:KS$$4DOM@#*c$D-f$Hq$:?r%[$2P$>/=3M6.*:0W%/<:G=5R$8@v$E,5<Hf$'9O@p$v$$J8W%j$.Y$&DI(-^$L#5%(>@/V$67=D98#F=A&O=:Z$Q%@%&|$=s%CR$T$Dz$H4GDE4U$>:,.P$=@DFJ9*=Jw$Z$R$@97R$^%H(HFf${$R$%_$)Mr%#I4Mi$Y$^$n$_%K@0i$4[$#;l$#(f$S%%=f$`$Z$c%P$G_$8n$R$p%W$X$4#Q%&1&5\\$5#w$S$j$(b$T$4g$;Q$U%Y%p$&93Z%L2)$M'x$$'>5.P$s%7BU$4?9In$2.0+;F[$$F$7L9Cy$\\$,@c$&[$2^$CX$6\\$-BH?8(1Z$..(4h$b$?%E%[$X$JV$P$0IQ$_$o$A1Y$:h$'F%*6[$Q$Z$)e$DU$B$OKU$o%0u$Z$.;$2h$Q$%R$324#]$4&[$;u$(:+/'#:AGGL9+117GE?S$i$ICEo$=LS$-b$+A*>\\$f%E0p$M2V$U%P$Mi$Hd$c%X$'Q%Ej$q%,Kk$?W$U$'o$b%*z$c$A7@^$Y%Z%Q$X$(b$n$Nk$8Y$3(T%D;3:2<$B0R%",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "h'y&S&m$X%i$c$q$Z%U&k$x%W$E{$AS$i$o$^%y&S&S&Q$q&8C#a$z%z%\\%;[$=(S&0Mr%31@IK0GG3)`%Q$5JT$]$o$(T%%%8HV$R$$-m$;%z$`$",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'whole',
          "?i'U$V$Lv$j$y&P&d*d&z$2d&o'>GY%#^)]$a%s%Q$y*7#7]%v$;](q(6j$::^$n%R&e$m$Ey$OX$t$X)'BT+x*X%i$[(s%e&Q*{+`%<9P${$x&d%d+v)T,T)#u$",
        ]),
        shift: 16,
      },
      {
        kind: 'depthwise',
        input: 17,
        kernel: 3,
        stride: 1,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "*f$%5W$d$p%7r$@j%g$6Gp%n%AMc$C'p%3Im$;7:'5&7r%'?Gx$o%[$&P$)Le$>.*+c$R%,0t%O)8^$3*$s%\\$Z$)U%#Gh%,.l%r%(@<BW%JQ$n%Q$81B]$t%AN75_$X%P%c$d%t%O3b%#.d$R$KQ$%r%Q$%%c$C1t%BKU$6$#-t%%7Q%(i$r%Cw$p$8?R$;Lb$#8#b%#d%t%>r%)I''$1?'9X$:m$t%+t%R%Ot%G%P$D*4(2LO:'t%04j%3/)$r%(4;#A/n$=@L<s%p$k$X$4X%p%S$U$]$h%Kh%p%Hh$,_$W%/0/%{$^$*r%@;':%m$#@]$t%35P$X$A3S$l%r%?z$>?q%>d%4w$c$Z%37[$p%MP%W$c$r%p%S$]$h%i$MIm$8T$?-;<t%11h$|$>:s%D#I(u$Jo%`%8S%r%Cn$*S$C/(1p$s%Bb%t%\\%E.g$?Y$:9t%M)3/953b$t%t$q$g$V$/|$%t$v$D1B0g$t%Z%0t%I%;,#+*7+,;r%j$;Y$;+0(6r%/%)43#=?r%7%C9#%CCJDr%/#0I;F]%t%#-&V$f%m$Bh%r%D$Y$k%@S$q%k$E[%U$77C8:t%+$8&-<$(54-t%$KMy$>NX%?,r%>q%i%h$P%4\\$Y$0/r%KP$%]$.#(:Q$t%Y%U$V%#N\\$<[$OBBn%H-i$+P$9</$0t%M4C3=9t%3Bq$=o$-Ct%4+'%/9F,r%b$V$8-t%{$Gg$h$.t$6-)R%,k$S$p%S$e$7Lf$]$e%p%d$P$<7'-o$05p%S$'{$1p%'.v$A%A2:4R$2p%t$k$T%T$;=;4a%b%AV%r%Q$+U$).^$U$p%_$r%^%>l%+X$',Bl$%@q%^$%J,?\\%t%+O$5+@P%u$p%/MR%J4.5(Z$)%q%n$>D,H_$X$s%Y$t%j$l$CK&8U$q%-)P$5",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "=GW$h'Ku$^%9?P'q&m$c*z%Y$M{$b%E?E)7=At%Y$A%,9441:A,?=:a$+Y$?-(e&-\\$F:Bn$Q$(R$r$n$v$n$\\$`$f$R$^$6t$b$d$r$0x$",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'whole',
          "_.s+m1k'z3l*m<|$2^&#])d$Oo+{&m'R(f,X'y-f/{%i(Nk/U$\\1P$$T%Z5T+^CY'o-r*_,j$T(f(f>o.H8v/{%W%v'd;g+2](Nc7b&h)W)a/{2c$k&n-<W(Fx5a$b)hEe(f/",
        ]),
        shift: 10,
      },
      {
        kind: 'convolution',
        input: 18,
        kernel: 1,
        stride: 1,
        rectify: true,
        add: 17,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "9f$e%'_%:P$Jz$06X$$5b$r%r$O<4k$-)[$h%B\\$o$$5o$U$X$I)%*S$d$O*&HFl$O>7x$>*X$R$q$Q%(t$W$R$&Z$_$.#&C;M%j$Y%3P$9X$Dn$v$JL-;,S%G&\\$84c$Ds%F1%1(LOb$T$[%+FN{$`$LJ'J,&^$5<a$2@'e$]$W$j$@(9%L`$_%-KS$(C)\\$$H&-'*Cp$&K4JC:S$@m$P%<k$a$+J7a$X$,%,5Gb$[$C+o$F|$(_$I;*s%U$U%|$:?&/T$+p%-?K9..%MP$1d$OX$X$JN%.&0R$[%r$#Og%,d$B?6r%68]$P$D^$Z$m%c$',=p$Or$y$(P%,&j$i$%Q$M:(BT$6a$,G>+#O>EGGCq$:'%29)R$,R$1U%#=a$2X$T$./)NR$g$H<;B9m$:d$,1U$'z$*4`$H5V$>&1/394>Z$=k%.U$l$@HY$e$v$6b$5U$++<3`$$c%k$$&m%3Ba$%%+$i$CV$;P$t%$85O>3*P$=U%^$0d$S$7h$*r%<R$&c$9H;*G#O4Ge$N.=8S$DT$V$a$X%Q$3`$<>r$74'/$)<[$;E8E%+8h$U$Ej$;*66@Ij$+K&8b$&@V%e%X$+5087p%'6-l$13m$T$t$3=4m%g$`$'o$I*u$M:.,>A8=p$G-Y$A8X$'@6R$6h$)1#_$29INu$(BI;P$NKG->?3Y$X$43<Y$9$1=Dn$>8d$]$/07&60\\$2Ft$5W%b$K5q%=-?t$T$H6e$KH3+%7H3b$,N>('2R$0#l$6(F1j$c$y$?J(e$&In$^$&@p%_$,P$P$K%>H,m$k$9I[$(9&1;*<3*V$%Bn$g$E973h$3&G9,/+,&*)OH>y$0-;#&4.0Q$1U$A.J>Oi$)B)*7]$7o%6E(X$1t$m$5m$-.]$p$G-E10-+:K*JM_$a$=#^$I2CD2c$_$9Fi$MC]$'/)r$S$C*''%;3Gr$@a$5)_$4F?%u$+;IDA\\$V$4b$//MV$4;Li%FX$>'v$`$L>$e$$$.54GS%U$A#/3h$&;)Z$#-`$DD#,&)S$^$3F7=5NS$.#3,V$?X$q%6I%6R$8b$(0^$B9'T$P%'d$P$)<$(GO'Nd$+q$ANg%(N#0W%/4-U$[$5c$/P$BG#.r%n$D6g$'DB9_$*n$R$X$;N;_$A9>-]%/(Ga$$)2B>*HMj$N`$,19l$s%m$,'j$HR$]$H*/87+Fo$5<&A3z$?6%<g$d$h%OC9E1&B&I@-9t$Y%-*:@U$%\\$A1-f$$6V$_$U$%'?+u$5u$.'i$[$F#2:/c%.X$:e$'%q$U%/q$;P$;W$x$<c$Y%15j%FMw$CS$k%e$)0L#@)CFOd$;)45?;*1b$0[$F(%K;0U$\\%*Lp%$U$t$B,X$9<9^%Ea%c$)$%08ME-v$6*@^%DOJNL7Z$b$_$n$$1/d$8&).*|$d%LW%H<V$&\\%-_$l$//$^$,P$G8[$G>KA'c$R$D'1-+*.]$J:Kk$B:<W%'3p$@&;63#D7)4\\$G&q%B&OR%>H\\$5c$:[$[$D(U$$/<#DJ(*4U$A$(,&-*i$'I&2X$'&@3D;e$D/'27>Q$f$&58;P$1v$,%`$Q$OFb$,9D9(*A#d$Dt$5#:s%i$#&E//C&T$[$Z$'e$c$n$>7HI-f%>+BZ$?n$8X$8>S$h$-P$k%A+^$U$-n$-8Hb$X%6t$h$/Lm$P$>x$s%*3;:S%0==Q%[$C8Y$X$o$)0,F]$g%.Q%/t$By$))&A\\$0ELP$N`$d$($|$s%DL\\$R$:518#/.<,<<$-0X$;4(@M@1*2$T$8Bb$,5f$#)P$E>|$=U$$r$'94R$-Oc$>?LKw$R$l$R$8LW$K)L1C;f$N5r%/I%@R%v$)Lc%s$l%9+@p%w$N/8*,'1e$0n$Z$Q$B]%4K'G4G@4j$*a$h$7@Q%]$GI<DJ10<.#<t$\\$m$7Z%K(e$(/-S%:q%T$@$1T$G4AP%JU$,J,u$@2,T$%^$S$IS%6p$q$Q%7S$,)Z$/))y$B%V$A<X$?'4k%N*S$Q$o$a%h$3l$G*L2?m%Z$@R$\\$ER$8#9\\$4l$Ba$\\$S$6)Jt%?G;0P%;R$HFJ*P$V$M&a$U$&O74(&b$)s$4>7'^%+7`%Ga$?`$L2n$W$$*;/;9,-V$E3_$6'2]$z$J$)BR$R%O*b%t$<#[$;B4E9s%Q%#r$#Cg%g$(g$M7,b$7U$-n$i$/m$Z%&m%=>3>9^$(6{$P$O7Z%I<\\$7c$(4;R$-7f$0,.f$&`$):9I@b$v$Z%Gb%m$,6z$Nl$%3B,BP$X$0^$:8q%S$f$A_$j$T%o$'d$W%n$O3i$_$b$f$+d$^%I:_$AH1h$N)N$-@<W$4,9m$%V$31<Ma$\\$@&W$:P$(+5,8%#5%LH)W$?/s%B.#0=e$24;FLa$&*K9%?.W$+*j$*k$x$>I$@8L$l$Y$Y$E.;6d$s$FQ%D2G3+q$U$8;;&n%FDT$<5)Db$(IG]%p$9@1-c$:3B24.]%2%C:0P%=93DT$G5,=b$FOc$+&&U$x$W$+/n$S$g$i$;4+Cd$g$/3)@(W$m$S$k$W$$Li$+BN<^$K0x$1`$08D.(O@4M-.$3GCS$i$j$H.j%2H749Ia$Kz$+&3g$R$r%S$W$A.Bc%V$,5J]$GP$9;f$T$k%s$'$\\%(/I-&KAX$(5\\$]%71k%K*0)L4m$5,MLh%z$l$;)B54,I$/t$W%3C&BT%4f$<_%8s$7E232NM'>#R$2h$'<.Q%3`$3%C,.#%(V$q%V$'<#%^$D+.T%.*F-Cx$=6H7%@AGDCBh$g$^$-R$)C0$&S$i$J.ALB&3GQ$.A;,#882#@1?,2'#3B'D%7'%R$2-q%2:%9*I+;,29#68700390A$6+#+94,A.#'###*&355I/Ik$S$R$N(`$$q%ND*r$%T$:.c$r$r%e$7G%B<Z$/HL7Hi$r$l$$+o$)Hh$GD(Z$k$L;;>Ca$#HT$)l$P$,=$g$>LR$HP%15:&*s%D;,1R$>+{$(..1H3'/&R$9GE.NH7:M\\$56.*O2C)$:'R$6>C+=Z$+#E+2_%<:l$'<F1;'H0,*&F$e$2GL#S$7Z$R$s%X$?8BI,m$&HFI'?42a$,7c%,N/X$L6(`$$=G(Ks$]%7Q$2>u$\\$1+KE5W$@x$1,>[$P$)?1_$8<BFG'#b$-A,//+8V$MJQ$59T$;/)P$CG%,?%`$S$)0_$Q$93FI4Z%It$.Q$*%0+;q%%::c$-_$4U%13v$#+)'$r$?@,Y$.P%83@B;Hd$_%F)+&l$v$2W$u$H2B7a%<D+LHLf$<9%E*k$&<,%.N]$;B0\\$JA\\$@v$']$w$O/n$6f$r%S$C>[$BHl$2A90/#h$T$<@>=[$A',J/M6')T$+O?`$<G&'=,$A8)G2o%((S$(j$G@9BA$I'54/%;&S$?%U$D&T%)K1Y$#-',=7W%34&<I>,,^$:5A>_$*P$f$f$C/=-q%Z$q$HY$JN(q%(*.Z$^%77NT$Z$Q$/)11\\$$5L%#0y$X$A:p$'B;Z$-K>.=E<Ev$=5]$'x$;I&**Y%J]$V$Z$656+/=JV$_%=A.h$A/8KH?(+?:V$9).X%)Et$>4%%*R$A[$Ip$^$8-a%P$Cr%<HN9d$&Q$W$.6|$c$*W$<<d$-X$r$T$.20`$D<;K0n$DB#LF+NF6D6s$e${$H-Al$0s%W$M=(Jt$NA#8@190*()8^$K,@*Lm$\\$T$DHKj$6AHl$:H+'T$<*U$:4t%%%%^$R$8Q%G4e$F/4>8U$#AHa$-0-,L@Z$8^$'B.D7R$'6LAc$/6n$-@4k$V$(/Y%OT$/`$^$F*2@?Ls%+632011#=&/-7+e$.7$&2>0B/-B7T$T$)0BGP$DX$(#)9Id$R%EIGF:.67&C2F1Z$n$:'Z$&7-7D20[$18CHc$$)@)*/>?$F1)12$%)Z$0W%R$,/c$93n$.%LIAg%/1+>-r%$/7&l$IY$DR%C8a$=X$|$L3==U%A%=p$59>p$?A`$%l$0(X$+-T$/q%>V$K*`$d$v$9;7)T$t$B`$#/+4.5N(95X%<^$=7$#w$1Y$K,q$$.(W%05(t$98KQ$0i$#%.W%U%[$]%b$b$Q%>j$0$\\$[$L]$:BZ$8]$<0)0r$q$s$,04J*59;6;I+-Z$1]$p%<KU$:R$(W$C3S$6n$,b$t$23d$x$]$HFQ$?I&b$p$Y$z$@e$A-W$u$S$ES$C3*g$*,[$=B$U$=K]$-k$2H>r%Y$2w$0@r%#O;5|$Y$2DX%o$?H$9U$CQ$L.:(\\$JR$DIC>C>.#(C(Dw$#3,-/E)8R%467-=&P$b$)/%t$W$^$R$#z$V$c$)*B-'JZ$<H6.r$,6Y$q%HS$%(F;48[$\\$H=V$':CL)=8,JU%Dn$Q%7_$X$-b$%Ik$E)N;S$9$9<^$$7a$1:.Q$=Z$7:.-2.m$3$?Z$$[$B()%H$s%83$*A4P$M#>4N8_$Ki$3C)9<6'90^$7>7P$'x$0$Gw$g$:W$i$V$U$]$$4M%\\$#;G59W$&:V%EDCO7.CS%d%k$x$4;B[$+U$7W$e$:Ef%*=Y%c$t%{$4<-m$'(>g$OR$U$R%(%Z$5^$n$;Q$3X$p$/>%C>S%l$*j$X%/f%HP$/s%r$`$h%X$?L4b$b$,W$NQ%4U$U%)b$%'Nm$$6?F35]$%r$r$<,@Y$d$c$+X$<Mk$%r%A+$*JN9c$Q$>$-c$+8<*4b$X$[$0`$9'P$Y$Q$%@4./P$9-;Z$@3Q$Lb$FF)2l$>a$/h$DU$p$c$)#C;4Oj$P$I/41;V$x$B69FKL);BBX%&')'#*I'>M682I//8n$?3N5t$FI'Q$l$F5+7G;t%^%-d$1o$M@&HS$u$25IJ01&D$&*c$2%I+Hn$\\$u$@=,D2A=-D*1Mj$)I3T$22Z$c$2.2NP$5;\\%v$S$`$[$<1'b$S$l$Gt%&OKO/155,A-N:=8E1&.y$T$BD.*g$A_$h$?X%Md$09O1&,&Ap$Q$/q$<k$r%<#4X$V$/^$#e$?M?h$>^$7-l$;1i%|$&\\$&CF:1T%R$6Z$b$CDY%(M3.V$BT%]$F|$<5Al%g%-u$+d$+k$J?-m%8Q%k$%-w$7_%*b$F58)d$l$2v$Z%5IQ$B3,W%v$CP$7j$=l$*U$.K2t$?I{$/:Lv$2Y$#<+c$o%,s$=J1\\$^%&B>)d$)*n$?q%DW$9m$@DX$V$7;V%$/9%O>MS$L.`$^$`$&&1[$$Q%t%?O>'6&<)?t$F$,/47P$Ab$?K,8N1:a$8V%b$;BIW%S%IAR$R$W$a$035^%39L:i$&GB.?6+m%d$1q$KK]$-J'n$9CCa$8R$,4?HP$%(1g$Il$'x$b$0S$8(E/Gb$.^$u$U$U$&-F[$;%.,D8R%A322R$W$#c%A*)7G7:Kn$Q$-Jj$<V$1U$%OE+s$$->@h$*08Q$W%k$+;?Eb$_$I$)AC7q%M^$(L)DQ%5.U%`$h$6N?;&e$34,NS$=I5a$z$c$X$7J5.(@`%Bb$9[%==?:I02`%i$7Z$s%B5W$EG*Q%3,_$H&-<)'([$6X$n$'w$I:f%P$+$a%H6h$|$83=Y%d$6C=3DL$CGV%:95/P$,FV$C>q$#i$b$4\\$C7<I&0o$i%??*18W$)@|$26Hf$Y%Y$h$j$OO4[$6#Jr%Q$W$Bq$BGR$$AL,C8$K5I&9=g$/o%G$94l$-(X$/#,,_$$G%C5o$@@j$R$1'3)20>:3a$,(h$/&T%^$.K*:T$j$FD/4u$No$Jz$l$?NF5FV$'G(#]%#Aj$N(NQ%<'2:c$3l$p$77C6U$S$,0R$L(4--IHt%'5'C=D&J)z$FR$J5J_%D6Fy$<5K>_$H&8.73(31b$L##`$H'8P$E(3'O9Z$NJP$4%$&7:&'&Q$4O()5B>0EB7(_$?02+DFLS$1s%R$EFMI9;^$B=F4Y$^$5#6\\$(34<B]$p$Y$$Cj%e%F=)v$9@4s%Q$90+^$M(:G4&B/Ib$T$4F&E*,o$?Y%]$8Q$3Z$3c%-X$\\$$:n$19G2a$c$,U$%q%{$&t$a$Y$93(1'b$G#@*)^$AX$k$Q$(d$G@P$e%9)i$0Q%/U$*;%*6H%Z$9.Z$2c$#$8v$18HJY$G=,r%X$&`$@2*&%<=a$2>4J%S$+9:T%$@0Q$4g$)98/Ex$-'MZ$Q$39$]$q%F:=O=9G,W$&27@';7N6P$NQ$%03Z$>*)>z$9_%V$s$y$%'s$4?_$@'p$h$G,#h$/#OQ$1G1d$*Dp$9Z%r$@\\%,<h$P%92='Ei$/%X$8Z$N/%@AJ,B5%Jb$P$_$Cm%@W%GU%'D*O)FA<FIU%<_%&LU$z$4a$i%E&>)v$U$%EHk$2Hs$M0u$+%q$5'e$Y%P%HT$w$*W%^%HZ%[$k%*|$C@X$-,]$;;$46<a%L1(Q$<p%Z%$/>;A@+;$E]$H2l$(@2.S$K2%-ER$j$Z%b$<4<p$Hs%>$y$#J?j$R$:-H55G5E=.-E-*c$p$5HY%D\\$h$-(m$+@)Ap$I*o$2h$I76#a%e$$T$U$OMV$2'42b$7l$1>7OE;j$;X$'Fa$;$-B7@3Ln$g$I;(`%FOq$0n$&a$A;:/GK4q%X$h$Eb$b$P$V$/:A\\$#=p$Y$j$EC9&++Bn$T%U$*$:3*8Y%&.H1D\\$4X$R$U$=\\$X%;=[%NL,%(\\$Z$,d$=?.5V%;9j$3O?Z$Fb%1IGNLT$G:d%5s%5b$BN04o%M+8|$]$s$Gl$w$y$3*L(+D:*\\$`$;(&,S%>a$@t$3;326K4/I$JQ$Y$(E[$8V%A5Q%&/-:Z$;U$C-GQ$,;+l$0e%V$F@3,;*5%w$&;08i$]$p%O8u$[$Gi$-a$[%B/>:n$l$y$2,OJl$X$F3b$Hu$S$N;Q$*^$1Dw$74j$)4@Ni$S$JS%\\$R$T$,i$=[%",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "o$s$[$;k$MU$c$U$=${$K)=V%I7Gk$Q$k$A'o$D3>Q$o$m$r'7GA>O8&k$o$:\\$836Dc$>L;I&R$^$`$6j$R$^$LBb$X$b$W%x$P$b$j$Q%U%",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'ramp',
          "@T$'c$_%'>]&8Z${$Kf&x$X$Q${%AY&s'R(Lw%Z(g&#Q)]$t&P%Y'h)X$6Y'^&+Ii'V$u*r$^&i&x05b&x,z$Q%X$Q7P(1H[%Y'm%V(Q',|(w*z&{'L\\&v(G[-z&k)",
        ]),
        shift: 14,
      },
      {
        kind: 'depthwise',
        input: 19,
        kernel: 3,
        stride: 1,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "#A1,`%40Fq%IA6_$r%7Cc$%_$d$N,X$T$Er%p%)f$\\$a$r%a%7Kr$Ba$r%b$0q$726)#*Fm$+Jr%L*L7^$)Z$u$r%Oi$]$n%P%^$i$c$Q$S$+<E1r%#(7*s%[%o%Y%y$I+{$)|$#p%q%_%S$/P$_$2?/$r%I)&2a$h%r$b%r%]$'7..r%(]$<1IY$/)o%U%t$q$p%T$),7{$r%,'C0:EB$-1r%0,''/<)g$t%7KK,&$#6r%%)0%v$`$@m%P%c$r$4(d$]$GBt%P%Ki$;KA$\\%*)r%+1#-1l%q$u$;p%{$r%\\%?P$q$w$,>S$4'46n%j$f$Bk%?O0l$t%J$P$X$[$`%?j$)t%U$^%{$z$,q%.h$j$?m%Q%g$]$8b%r%65n$V$_$(B?1o%Ia$:r%-l%K*-`$V$[$;Gy$KAn%;{$k$Z%r%o$0FHDj$T$p$i%m%)j%0C#X$',/S$,Kt%G9*8/:r%7%$$&9;Bt%E9M/Hr%1a$T%M+'5i$f%r%_$61O;A)-1Cr%5)k$AIE5+Ot%=W$#$^%(U$r%t%#C=E)%Ot%W$Ek$*?x$74(r%c$P%p%a$6V$n%Y%X$^%T%g$r%_$Iq$74I4G@-`$F9#f$]%q%O3?(n%5C3't%c$:{$Y$f$NNM]$h%X%h%p%W%U$e$Dn$NNAt$T$[$r%5r%?;[$=,00F'+=$Gp%-d%a$;-a$BEp%J6e$6CW$Kt%p$*MX%0g$V$^$r%A/j$%LHN|$k%<2j$]%((.')r%&884,(5r%.)/.Y$2BO>O(r%a$Y$[%D/G*Lr%/$3F^$r%c$Ch$;.<T$*o%v$(j$$,6G0EGD_$t%5s$a$_$y$r%''/.{$t%Z$l%6Z$^$r$p%@'DW$n%8T%X$[$<(=)C9r%/M5:r%y$h$g%W%,%e$57Q$r%'Oe$U$.2w$JT$y$r%AHW$q$'Cn%-x$F",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "Gg&Am$_$w$_$5k$Ew&P%x%h%7=h%v'V%(57;E.Z%5)T%&8DBB4Z%5,++D0l'BT$#6R$V$L`$4T$LX$BS%L(v$*Nf$H\\$R$W%2S%U%Z$]%",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'haar',
          "[<S-q$b-|'](f-k1m9c.d)h(b$`)|9\\$X'm%Fk4r2b,8[&g2_B*h5c$V-Q,e$[6k8V$r(Y-w'P4g'DZ<w)c%s&\\)X7`.q(e)e.^$s1(S%y1]0V/i&i%w$u']H'Ld)h(c%W,l,X%w,",
        ]),
        shift: 10,
      },
      {
        kind: 'convolution',
        input: 20,
        kernel: 1,
        stride: 1,
        rectify: true,
        add: 19,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "Y%>D3Z%&P$C+R$7P$6:4$M@X$?3:7+Lr%&j$3?2%:4f$5K0;ACD2FEHB*\\$O+NE:6/:2/V$&W$0$JZ$D*t$5B3<D'S$&W$0a%&q$Y$5b$S%2/N65e%#OL0Q$7R$Z$s%q$c%$x$X%(-4):^$?^$0N*6^%S%S%D2-&a$_$\\$'5Lt%V$((*I290o$HDs$H*r%P$&Y$&A.@,#1>2Ad$-1:l$#*%&$=>S$4#[$&Q$&Y$>%%>;R%#K/+6P$P$h$@:@Q$5-[%L47T%JO=)9E_$.^$+-A'7|$f$8X$BB70$3@U$_%:*0'99F+?>f$V$$$+X$>=&JN))'22\\$|$)%73(,#[$P$)>L[$3@K8`$7q%,1#V$4A*;JP$d$[$k$d$<d$`$/6F?:6.18Q$<U%&X$o$b$.#J\\$S$Z$%R$b%&Cf$r$Q$S$&S%0,Jq%V$9c$\\$)x$6Hl$G7$,A4J'S$p$9-E{$Z$.8)4k$4Ig%,d$O`$\\%P$c$KO1R$F1+<d$I:HD7Fu$s%<J4V$))X$7e$.A/6/=2GR$>B9'`$j$r$_$'/6?D$5)b$+L2z$t$Bd$j$p$*\\$:2k%g%.^$4k%_$51U$e%>t$r$2k%K=g$/M.S%42?DW$,X$5>a%v$]$3D[%0ICF9+Id$j$F^$OEANS%p%h$6h$Y%Y%q$l$r$)b%O)?F'o$<.s%#e$t$j$?+P$E^$N$,7F'.3S$V$6t$>#5?'4S$<H%X$M3K7D-#L9*I>/Oi$&N4H0I/n$$:I,S$m$z$#1C/4<S$*(*D$HF(JA+@6#Q$$`$.>l$w$BP$P$.@BJ79/-6W$M5;>82$6I[$LE(T$+I30_%D-OW$\\$)<BNs%T$$4%>k$62g$*q$\\$/Y$Q$r%%**6>'8Kd%{$$O[$-4;'F1P$)0Og%m$v$Na$Z%Z$$U$+/..c$h$&u$Y$Q$1=3Mt%NZ%^%e$;@o$#FF#m%>9Q$G{$0=..B[$g$U$j$p$/8'#LIHZ$8+D%$p%R$;[$\\$[$@d$;IQ$$638#T$D,7f$p$L2,7;1F=W$&&$N*N#g%P$Q$R$?`$C+P%W%b$$8`$+$S%k$T$(,p$%#V%4,P$m$J(K'@\\$T$++.s%Ad%3m$b$T$t$5$6_$,;_$d$2f$|$U$/]$\\%48&P$5S%>W$:*9#MU$4<&#2P$:KMr%T$8+.:q%1]$,,C,8,y$'*I5H,Id$'H0+K6\\$7R$`$4U$Ag$9.#>/:;7c$7<:%0@f$]$P$?g$:;-/1.d$%5U$.Q$R$7i$&\\$(_$S$j$,n$i$KO0*<e$/(C$\\$.B\\$?D3K2i$Q$HR$(W$,Ma$:O-`$5AFc$'i$OBo%&)1-17+d$/Q%C:3(Z%)B65V$4&%CY$*a$\\$*$/>#->f$P$:C_$e$+K>(f%IG4JR$S$P$n$#3J^$8A;*NS$j$[$'>s$a$*>37T$K*S$_$;'p$'J$Q%q%P%OT$@M'q%0$9C#U%o%%D$2*e$/y$L;/LQ%2j$k$@:T$'X%I0(o$r$M$:h%'EQ$,<b$:9>0h$GY$5B976:10[$1@]$='T$<3R%'5CHV%;]$X$DOLQ$/o%&$9,<#E*9BE(a$*[$R%U$X$3Ee$I'C$A0?#5t$,:\\%'Ag$z$R$-1R$#h$C)A=9H*;U$7h$(#J90/9+>$(9$/J#2o%:C432(+2:$(E1(8;4)O<.8C6L)+E9>@#()&S$9V$B%*#&0),<$&7)*4GU%,'3[$u$A1@I)6Y$<+@;IS%-O*#8>+D/c$6H9Km$[$>[$7Ii$o$;Ea$+9R$,$[$D.r%>6;.u$W$E9I4+9;I_$Y$1-A#^%MK:;5Q$+HQ%R%84+EJ2'x$#C&8?-o%2./e$Q%B]$q%_$3\\$D^$K8HOFQ$=l$[$<e%_$M\\$(;+K*33%;K^$2LG#Ex$?*Z$t$JP$Q$8n$FQ%CLIz$A;IR$=LV$b$8b$d$a$.#S$S$72A%9S%;\\$2[%9(e$V$W$v$*k$K8]$45:|$.J]$W$6Z$;U%40y$x$#V$5q%:$2R$42$*f$P$c%b$H?0.U$'i$At%Gx$Hh$I<h$Ht$M`$k$]%*e$_$v$K%`$1D1=o$OM@Af$t$z$T$[%<|$73+S%8*k%+G+0-G@A\\$Dp$J)%g$)B<#/U$.8e%&l$2848?h$L-*T$;0/3>C1)(t%=0,494-B'V$6S$W%=569;#/CR%H?\\$U$.<#/17h$<I.<3$$a$O7H@3H%H^%y$l$W%(CC:R$c%5d$Z$7g$1l$$-e$l$40q%?t$#>A)AR$X$P$E'?@))@R$4%'$DAOm%6-.9=6(W$,L)1#7$3#^$9/1H$F*8)E70:$s%AT$CL1,N<Y$+3'6$9K6.T$382x$05@8@+01\\$@((O07571#,5/N:5r$<k$l$E1?V$$t$-KV$T$Z%i$H(22L44n$^$N*W$R$HDKBQ$T$[$#`$U$(8R%a$2v$c$Db$j$%?s$^$'d$']$<B=Ca$>R$02W$FKIn%?O_$HM&1AT$#%5P$98k%R$=+J%[$,k$q$`$X$4O(q$@s$U$H.DLU$j$#>3?T%T$HT$i$r$Q$b%q%/|$)0?-_$U$Ea$V$IQ$Ny$0.R$4N;B&BS$KK%+2Y$X$;>BEA891t$v$@%E:k$5T$W$4%KFo$$<l$5?h$y$2/D2+)n$#AS$+2+-8e$\\$V$*c$)24)Ce%/s%P$9'r%FK)6f$Fm$U$0s$U$.'$,9$.4${$]$Z$_$R%#7b%V%T%^%X$)>Z$#c$W%m$,,o$_$.l$U$g$c$9IW$N(R$J6-v$474Y$Ka%U$-Dc$+.Ko$$Q$e$KX%k%&W$9f$j$k$r$9,;^$c%?l$';:#G9`$(R$:=6S$c$k$MR$r%m$/,-M&[%)V$73_$IV%t$</)k%V%F-X$h$M.Gk$.m$F=75[$5f$4'[$7BW$-Ni$+0AX%s$j$Dc%5%^$U%1)6?@e%8c$b$[$Y$y$2W$EY$5GS$n%T$Aw$$-M5[$q%-`$I-(d$<FBf$%a$(%A<E.G`$Ba$F=E$7+,n$P$l$,1)%/7.Y$4'.?/LQ$s%/=J:v$&[$\\$q$ML`$C'#N%[$'F>A4$-X$$6H>4T$r$0\\$e$@FH>`$3'1b$KEX$]$L^$U%g$2.Aq$((A>+7P$&3x$U$7:.`$5N?1>,:U$s%^$EU$9CB/2I;K1j$\\$<U$A57K%8:/H>L;%@y$$j$6#7.;]$7o$3,8Q%E:1f$(-@:a$=%'41.M,^$4F<D=C4@)LV$-BX$t%N;>+:r$X$?),6,6l$%6,M862#'.&w$\\$W%Hc$c%n$'N#l$\\${$@Z$,D/>a%+9$>i$>Gn%s$n$;l$T%5f$^%l$H0/%928s%z$=d$Y%N0T$8:4JDi$75D/`$#4T$.[$z$;o$JH%*&>71%$:&>/H)0'947(1P$.5-<+m$I1;K'Fq%1d$63;;S$%?L$FIP$5OU$B>]$-#9(&F@#(C2K)A>:(^$+t%8u$^$D*W$Q$*(<14V$2P$T$P$#$I/^$+h$NLO>;8BB0&27U$.@FZ$F*T$s$*E,l$V$#>:#e$b$5V$N1f$f%f$96b$^$;>b$BU$W$Y$S$(DV$-p$+0'9W$C0M7;;{$;E19+*N\\%.)-&&q%7:L;>)f$T$:,2Z$d$0<1I7H-&@2&/='#:,LL>Go$#Z$#4&BOT$@4T$1`$J]%c$%j$U%4`$c$k%B1s$%4$^$R$t$$G`$@h%_$)g$W$.3e%1)9r$'w$q%C@]$w$@o$6AD3.6:Q$5o%+1@$*Db$379:s%X%-+6,Q%M8I1+>]%?,5L2C/\\$DS$V$2+@F7<Y$>.m$B#%@P$G?1(.@(5Mp$FS$,O[$*%V$$<.,H;'W$,1R$j$3HN5,^$$q%0&B989f$B@R$@?D#(68GK-:MJ)@z$6h$y$)@L/3/@'A/;/]$&4<'G,152p$4&/S$,,ES%6@#(5M$16%,h$N=S$T$Fl$f$:$[$@@f$.$IX$F?#'U$`$6X$`$NZ%h$9%/B.\\$3f$R$&-(^%W$q%?-+LV$&.>(Q$f$Y$<1i$*u$v$v$55KW$`${${$`$:1.e%S%*OC%@';f%_$6k%LJ3&1?G7V%'0W$)BZ$]$i%d%3`$a$h$x$^$:[%)43(HLA9)724$1i$Q%%T%HQ$>n%/=P%*4\\$,AV$%`$X%0V%V$70+T$JE'|$,GR$/O;%3O$c$b$5'Z$W$O0U$3:]$r$T$-c$/W$8Lu$$#/<s%f%)b$%16_$+2C61;_$<Lc$>11b$p$#X%R%Q$X$$OI82;+w$s%4KJ^%2S$c$9Z%0^$5+U$J.R$,F%S%B)e$<AP$CT$,4B;BZ$;?18EB7Ba$#84&Q$G9+8{$I7U$J84-C#S$3l$'E5'C6k%L=3p$-,1T$?&;C#GHU$Nq%D/Q$<9'+0[$3<.CN'3j$#,B8e$I3V$;/>V$`%FK'Df$*A<On$()Q%W$,h$p$&*p%-u$/j$i%)G(6q$<Q%]%>S%CY$?BY%=H7j$Cp$u$.p$Q%2@F=F+-Q%(T%Y$]$%A.LQ%7I-Q%0(M]$v$;^$R$`$3.82$P$1P$<b$?=w$.FGH.r$F$e$Z$P%U%a$7\\$4S$R$C:DCs%m%U%B34).e$t$k$U%88L8D^$]$^$O,:?4o$6p$h$;%#14Y$$8]$*(3%J0AX$-R$G15&R$Z$DO&u$*H%j$@j$b$4Hq%^$O(`$2)Q$Z$<MBJ2B*X$R%6O-M#f%i$O7R$*l$c$)13%h$W%Kr%J@6;I#R$50J/f$NQ$`$8?$-15+2&'B2:M$O3b$.,4<#'H)Y$BJ0b$HT$4`$Eb$E>b$`$;3\\$O+8-R%K0<&W%L?:C(&o%j$'`$#8O`$^$6@[$+3)1V$0t%h%O+;%4Np$7a$LK+5j$7j$5f$u$W$0L@P$J+?>B'2@@Z$W%K$f$d$Me%$-*q$z$;b%&/L[$%(?X$3V$S$1$L1T%e%978T$Y%//Mq$T$3<@[$%\\%0=+)_%&6$1'q%L/Y$$f$8\\%IHg$O$=(_$)T$_$(3c$Z$HV$T$.O2)(DB_$b$o%3,c$(U$c$x$2:#*B;3JHc$j%(W$LLW$&4&r$>z$n%-g%<,2P$P$S%{$O$L;>;j%m$v$W$#-Fp%8i$Z$F?$'+p$I[%g$r$/{$'Q$Q$@;Z$8\\%g$+.p$&t%R$j$W$=m$-(a$b$->$49b$(H1Y$[%'506F>:9b$_$R$L^$4)8(i%-C&Q$D`%g$P$>JZ$/@@E9-?Lo$?(@EQ%-/$-C6#p$D%f$21Y$l$B6B'(o$MU$o%c$73B$4HR$2S$u$r$,,B4P$MU$6(:0Ah$L0(k%_%=j%;JV$K+o$*81[$<8Q$BU$/Q$%If$Y$M0`$)U$L(V$<$<$[$_$Z$,g$Ik$*e$[$$o$j%$#-?'i$38:KT$t%K%k$w$%O)Gh$X$I)f%U$^%2m$<Nt$9<W$F$$CH++[$*6u$P%T$J,/-4r$@&.Hr$W$@>EW$=g$3I-C+$f$V$,x$,Y$334s$;R$4,r%%b$@f$8,_%'EH9'Q%d$)FIW$J&W$Z$%$)*-Y$t$c$)Q$)#A)t$3R%5W$n%*9h$NE+Bk$:T$$5P$>$4h$)t%/\\$6Y%=U$4X$$n$3.v$48@MT$Z%Bz$#2`%/4*C-7*Jq$d%>8:&'KR$CW%71/3s%@g$>;4T$]$%%*T%@=CU$h$-_$>2EFX$6F+^$c$c$k$>&n$J1GD1P$^$e%7?Q$*t$V$&-i$C;&/*80,0/*KB%+%s%.2D2{$=>EN7LZ$EH6Lb$=/[$K67%^$+%3[$(`$H:08$3C<A;'?JER$C7D0Gt%`$()2Q$EGJR$T$LE5-4&f$T$q$2W$2f%W$)E&3P%&8;S$W%y$DT$r$*r$EODL@L(\\$AV$/B854G&&_%f$(=/U$#X$b$+Z$>`$7R%e$2Ep$<2#*j%U$0=W$I63;'*+N4-23,-5'b$=w$`$d$P$#2b$i$@W$i$'S$q$8U$8z$S$MQ%s%6Lr$T$G5f$R$s$&I'O[$?T$X$d$C$'?'(`$-JP%;2@H%&Is%S$.),,b$X$0KU$W$-<1A0OP$Y%3V$:=[$;>JP$:&.i$4C0-/@1[$6+V%41%%.%.W$.6@\\$s%7*JM-,a$A/:9m%4-4$/:EF215V$V$@^$#5T$>*EU$h$Lf$*B,Ij$(?Z$8B&GA]$K9K+D>*+g$p$R$=)F@P$),%)-;/GKt$)b%/L6R$t%&G$^%%330C+.$FAi$18HH9i$EA0-P$=?7&CB=<W$8HY$I(3I2;W$S$'6/q%9w$423G5/P$&02q%f$.[%2IE+HQ$ME6o$f$20#N0-l$51+1;);+3#6S$(S$@.;4S$/&&R$71#:*d$#F%I#*&0C@9:)8MF#c$/9-E/)._$@3++S$'Y$Y%*C44/(58&$I/5\\$2/H.%F5q%U$#b$Q$22(D04F$?FO&)16R$0?1$<@=A<[$67l$#_$Z%CGW$,?*k$An%U$0=/M_$L6c$\\%3,OU$Js$F*9*p%Q$'363)Mh%;V%GP$b%5W$d$=_$'4J=b$GAU$n%=k$k$M:S$T$ED#E/Z$.=Q$/:P$N4R%@?g$F49&{$6/7|$r$)%$2a$8b$DEAS%\\$8N_$62Q$+T$9-`$h$a$L)+1E*5s%n%?:z$i$+%_%i$k$l$^$T$-@D05>S$/7*20N5)';JV$)(/q%%#[$OT$*6<(.5A((2N11E9$E1`$>64<@*&<4))(45A)?L5(R$8KI\\$(+B72S$l%9Q$T$|$k$V$P$C5&k$BQ$E$2e$L{$C8H10W$%/Fi$^%+x$f$e%;(10.Fi$50.i%NCJ]$D\\$9Q$$Hj$7?T%;+J,p%'t$O@X$6/':<?1JW$$#m$S$G#(2>KM$<5@K$|$S%633w$-&(B<-Y$A,&Y$@*>6&,.#@@t%N[$%o$.0-*6=-z$/Kg$9",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "`%n%{$T%x%IS$k$g$K+X%19i$[&/=[$j%Oj'j%Cs&B'E0(*w$i$Y*=*]$@>i$s$R$^$)b%2X$T%[$Hu$=J/\\$V$<h$,<z$@T$\\%>D#z$\\$Ir$(",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'ramp',
          "c*_'Ej'{(f)b)q)M|*j$]*Da'j(f&o'`$c-Y%m(q*R)g'b-=u'/X,o3g9r4U)+p*,n$*n'x%X,k$`$q'gCv,m)c/k/Oe-e(Cv&\\(p.b*R(;^(z${+v%Y,P,<l*b,l(a'p&])",
        ]),
        shift: 14,
      },
      {
        kind: 'depthwise',
        input: 21,
        kernel: 3,
        stride: 1,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "E\\$)AR%S$'j%_$W$y$q$p%Er%\\%j%q$k%x$Z$(R$P$Q%R$D('U%KX%Z$D$s%e$w$&Ml%G2,3(,:f$8f$Z$s%`$V$7'\\$).i%o%t$%)>Bp%i$%Q$=2?/?r$6Eo%W%Q${$Y$&Hr%O]$a$(0,6r%.'2*g$X%r%%M6r$H@00'%G8r%OK3JGIq$&7r%I%k$*n%{$Cc$37d$W$>[%i$=V$Y%[%W$I;T%1g$b%p%_$^$X$1s%)e$Z$,/R%4P$r%0Ie$]$+J8J2*r%4c${$#{$=a%R$P%a%q%_$CS$j%\\%Q$]$w$i$3%?+GR$;D+l%r%S$5d%#FM<e$k$m$d%#]%)o$Q$j%:6.8o%e%^$d$)k%_%/Dv$_$v$)u$C[$Aq%b$g$a%|$;^$'Jb$Z$Jp$o%o%E%4-t%e$%C)R%Gq$[$r$S$t%<?]%p$j$b$s%V$p$W%a%GP$1q$\\$Jt%:'s$\\%y$o$i$q$r%e$d%A\\$%7y$'R$p%K+i$5)k%C^%`%I]$D%0s$w$;n%m$&@9N;r%-a$5o%Q%T$l$LDb$>=<`$&'i$m%P$a$?C7;)p%w$Ka$K<N(Fp%A)3#_$7='_$a$,t%OP%k$Y$V%(=n%9V$S$j%r%6<-F)+/a$Ce$r%o$2W$4=(80r%(/g$Et$H(Hh$B4X$&B/7,p%=Ag$D:5V$Y$W%W%U$q%U$n%h%q$s$p%k$Z$<Z$_%|$r$0f$,\\$,n$3'+0R$r$T$e%n$==M./i$Cy$r%+('+t%#,)$/''Or%B,?8C_$+l%S$%3'$+V$(Np%'&?#1Z%Nr%>:'I+-?%Le$t%$,S$6'1S$t%c$\\%5**/@3r%20?%4[$-0j$G-l%2C5i$54n%=]$c$k%p$BR$[$Y%1'A0g%[%t$`$4?n%1%I&-p%,.<'*g%o%`$g%@B>S%BQ$-]$r%<3t$+-U$/=t%+-23>@q%Nw$[%DS%\\$%Cj%.V$n%*Y$7",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'whole',
          "9OA=?Q$9~)V';R%]$C-An'KC-15e$7M==AU*b't'=-U$CCa$K7Y$Ao$?5q&W&%Y$15//1l%I1KGGOS$7I97EMKO=+",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'ramp',
          "<m)a4WDm'{:Q<v*[:{(h'[@`&P$x2v5z*b;HP*w,U-]*W$f&{Ho8hCYJ{%Ot-],V:k'e&P.c5TA|?a%n,hD`,[%V%l&X&Z4[8j(\\3m6c+>|'/Y(R&X,j6a'G8kV$i4Z.w2b$r4\\E+",
        ]),
        shift: 9,
      },
      {
        kind: 'convolution',
        input: 22,
        kernel: 1,
        stride: 1,
        rectify: true,
        add: 21,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "6h$7IK@<INV$`$D=(j$:;.,0`$p$*q$.`$e$T$_$P$q%m$;V$f%0\\$`$c$2^$@JLr$Z$5#@%2)#M-<%'53P$MN<T%0JX$t$?83>i$]$;j$?`%J6:,_$X%&u$Z$R$LNw$BY$%L]$3h$q%{$x$'R$]$j$W$Q$F4g$IT$JQ$c%.)P$#Q$w$?MHKLL`%=F-8MHK-Z$)'1Ga%2P$y$V$.T$$66^$LH(08</x$Y$(m$2l$0Lp$m$?1f%H3V$\\$IS$o$(:V$#P$?6GA5.#FKLh$V$,P$Ex$;q%Y$Gb$05[$@R%%F8GE&4d%>:==6)''q%I+OB3X$^$c$X$&)49:;$Kk$G::K[$3/'.]$r$l$c$/X$)9#(;R$E)5$2`$'5R$'EG:A(A--4Hx$KZ$V$*v$J37+L+*6_$2(9a$5P$#T$C1,)G+[$L4BW$c%E9k$*2R%t%C&6n$6O#%+15M2_$O%3&5X$e$Y$Bq$z$9f$a$K(U$BU$U$P$-I%R$I`$G>W$V$.@>[%R$Y$,?EU$&T$r%I5.%>39O]$c$5%O8EOM1d$##?W$AQ$b$9@f$1;L03?(=n%+<Y$:<,H/)e$4]$0AAS$j$G45F>.MX$>/1P$#K**T%b$W$=E:&E,m$'9LS$#CDZ$<0>#8J'W$<e$3>6=#7<$'W%]$b$/t%V$*Z$6c$d$KW%;6FS%2r$JR$*2b$0.%X$P$0,(R$*U%q$3*q%<(%7.+*a$b$l%.+k%@D`$*#\\$HX$7X$V%[%S$-b$)0C46\\$[$+@#C&,T$@Z$1l$MN-=a$q%J3R$M-F?g$4Z$2p$N&=,OJ)5)Gb$(I2x$(h$e$_$Nh$i%R$n$;#T$8S%2f$>]$u$W$r$56C'U%v$P$E?+F'3G#t%+5K?#GX$D'26&M+W%7*]$+S$V$9,C+`$?'?OS$>(U$0)G`$9;S$01+3#<9Y$;-;MR%5G&KZ$a$(T%i$.U$8[$e$<:4(-+.')0G(q%*$602'',&$$/*#3?G,KOd$*385#80,3%(#&/##%-2A'+#42,*6#4&((-(=,,12f$[$8>>x$k$,4L%6L:Gv$V$>b$+1G2V$S%Iv$t$S$D-3g$?0^%v$+M%LFg$s%B#n$#S%a%u$CD18%,5)e%P$$'K]$Y$>1%7V$5z$X$/,F+Z$9@<':q%@l$)P$-NV$*(,6\\$(M57IHM,@6//R$$$,2F><28#)?6C%3-7-N.7+'6X$&B((.5-=GB:.w$#&e$|$JFQ$Q$(V%;#I#u$)|$>c$>&=f$T%U$?R$9Fd%C*Ob%Mm$4Q$r$,^$O#M[%Y$+T$Z${$$0o$Z$,n$?S$X%)0r%^$i$k$1s$V$N#5[$Q$F+c$-'6:Bj$w$>P%7Z$_$V$BD$R$.W$Q$*V$7.CJMW$u$4C3m%i$6R$%C#s%^%S$?c$&7+6D;o$)(s$B)*$\\$?1I3V%F?#DR$5FC@@'R$@J.S$#7:+CX$<;V%B<]$32/C0@B%1*7s%P$>F3<d$#[%i$P$j$7&=2'E72Z$F0@0@#)*>5r$0B##6*4w$*+0$AH'?^$+0/1(f$0*-#9E1Kn$,F#%OA*-(5t%=#&5#;,5S$:6@FJ=H57M:*?Q$29;C9'4=S$5l$6''(c%-7%S%2a%R$i$Z$s$?Y%i$42N>Gi$+N*?%.C^$=MEj$(.FEJ/#'R$,)p%v$8c$R$'|$?=(#[$1b$B7%6V$T$?#6+IO3U$U$E7@BP%_$a$FQ$AS$F)2U$JMd$B3T$05$I+Q$i$KS%3g$2Z%Z$10(#c$A{$q%;C;X$:'HM1S$b%a$E0Mc%{$9#^$+U$.]$2$?2@<H/=FL$&,.I;s%8p$*W$B@3<3<c$]$602B[$#\\$>_$6S$*3#./%?[$\\%%%)/,+3#5^$10>(4N:)$f$+(>`$)d$NP$S%P$.1N6Z$'(f$?:]$E.+:?K's%/+8:?)<+D2d$h%@X$,@#M]$--j$()9(7<ND#6JA6n$.,|$ECD1)*[$:?\\$-(Er$ACAe$j$r$<b$t%x$Q%(@K'X$*2l$%*AP$OX%?I`%K@d$,A2Q$#8y$E0`%B<K>_$Mq$T$)_$4-f$x$:;m$):1E`$;HE9r%b$FH.6i$k$l%n$2I%c%JA/Y$1*4W$DR$;6)g$*b%Q$9#CT$y$^$$N0#S%A8_$K+u$1(Cw$q$+|$Ks$FY$,Q$+4$303,R%g$KQ$9A&-^$%Mo$=0$P$I.'8C^$0V$X$6W$*z$IR%a$b%[$CAM\\$_$Q$^$_$6=#c$e$k$s%L:9T$U$T$&C>Q$*I)$]$j$*$2ID9D6Cc$h$'B<)5/Bp$+H;X$#Q$'n$)GF23>%Et$88d$j$*s%4IQ$g$GA/n$<#EFh$P%*i$')%z$6F[$-+P$(P$g$*b$&@p$%>$7\\$-6@9<-)C'89<O051X$$76a$%0K@Ng$9;(7(61$1-/8E.B#G1:&F.91*,\\$:%))9.R$3&3o%7+HG9c%<;4*0(19%<9F*Dq%+@+I1KY$3&+O(\\$*2;;j$8)(0*9f$.D8#)(=E?W%44$78Z$0L<'78:;2H^$/g$>7ONX$J/$(&q$U$4Q$i$V$Bb$IH=)KB&Z$5r%E3#0\\$:9K]$;?(\\$9#902#G?//2.&F;%)*122I43;Z$/C>t$?G*&52,U$`$#415;W$E6&II:c$[$C-*4[%r%8\\$@B)/0c$3&W$C_$=0=0E#Kp$M@%/9KKCMe$.Aa$Q$%2]$6AK:3>)#*//)61-+L4*),4D/D('<&7(&/$i%(+<41?##3;45:+$%1#(F%#248(3='$9,a$8)323<%68S$7<0%%W$7H,,U$U$T$'JT$P$2%L;9V$4M7+S$%9W%&w$C*&J0Ld$@7(H/9#S$,Fk$*/,*%)8+>NC7g%_$6+&&<X$$F...B_$#6L?=f$FS$3_$27-@31l$e$p$A4m$H'`%*Z$K+c$,b$2W%838<B.#<7NFp$0.Ny$+19,J&)i$+){$2&F8L7Q$.Q$;Hi$&\\$2$3N26Jc%l$[$0#g$V%S$q${$Z%]$M1?t%#e$9k$=IMm$X%C#>B'#>)>?Lc$=r$p$.+,O59[$,U$:\\%8#;&HKY$35+D>(6(%5X$,b$+z$1*q$*2#)$Cw$*A+Z$t%k%CV$0A.W$1S$%)AD=#94S$T%95,@8-,9y$27A?0#s$8K,Bp$>I&8Q$U$&:F=7]%k%I--;&5-$L@''w$(K7W$q%0l%:C0;5#p$2,8d$73#$%%@AQ$10K2C*M22B+CGe$.)a$:,q%F,M|$H8%8FOJ@[$Q$.`$?6M)W$E;Q$N<2Z$)Q$S$Kv$j$f%KG13Y%BEl$@Q$#*r$V$Ae$D):Z$.)Bv$\\$.P$(T$)Jv$)2:;Q%P$x$a$<a%)Ol$I>:Gs$d$T$e$%*f$P$p$c$\\$g$?&k$0..i$&b$MP$Ey$//q%4.k$B0#O\\$T$f$D47j$i%[$:s$N%8Y%P$.X%f$&Ja$7'|$e$$DI)(/4#;12J)L2EL_$<2.1v$Z$2'HW$q%(;<Y$JR$a$&>0H3%]$:#)%4((&:G\\$K>n$/24:FQ$:A<B3@T$p$F/OHK20u$/B'J/3p$U$V$*Ng%N&v$z$b$*-D(+q%'1R$9#Nl$728:6C8#Z$*@&W%W$0N#*f$@#V$r$(Q$OP$f$6@b$FV$a$&CW$FC%LZ$.);.,?A2j$5_$?&Q%#.';)=.;$&`$\\$GD=|$E1g%'LH2#)f$T$'2S$$7s%Ed$0p$.R$+u$63V$M/63*O41%%.924())%g$'92@2G$D2R%#,6IJE'2F)/&3,]$q%DS$.3*E#f$*78&.-0%A13%S$*2(<2+6;;9D$26h$;j$7N?&23:8@@%d$$R$^$B@2?LA9b$L1(:21<V$813%$E+#J#;@$6)';-Bo%3-Z$b$,HL<N89>&8[$i%6#'9,CT$ND((+D6v$S$?4>e$b$7#s%Lr$3()]$)G#3<u$+W$;*>J&$O#30-Jb$Eb$73h$8J82c%%34H6=.8N6R$7#2KR$+$<$G3DS$t%.T$D,2*$/L.*V$M#T$6AF'I#o$G5HE+LK<)#J=_$n$=|$/t$O07/+70,)#1Z$:%U$7(3KS%W$W$^$'+j$]$P%P$P$-Db$h$-0'/K5]$9g$t%R%596b%-r%o$u$m$:V$e$h%k$'b$'+#L:m$S$=Ke$JE.>#Q$DS$U$)/h$^%$E#+*+8##&)$#8#>(23*(*%,73(*,'&.'$&),$$'&#-$*#50$s%/#$$314,(&'($,B'#,/.(%%0.($+$12#$3+0+)/&&6*8L,#5&%F(7%'%)%?#/>8&5'D/1#-&o%#-+&157)0&')3,7$3/6**'#2@,=03O?g$6@H$%1(Hb$-&.'S$/?%&,DCL-;s%8Mo$8-%95(D]$<1;'#I@.%3g$/GF48/C(2':'&&+8+(&T$&$BM%r%X$X$#/;(f$/`$%Z$=1*66-K@B6n$U$.E5^$$r$x$0&&@V%8E*L#0J>:?(`$867L+9CDP$?W$+&3.:29r$F]%*19P$+OLP$@5j$(+4a$8X$N_$L?R$Oy$,3`$Q%o%1<7/t$D9[$c$|$IB+z$#P$7@-^$%?BE#^$JS$2R$P$2S$j$'D^$[$X$>)o$.N$7?(d$o$]$<R$4;/]%X$%,H78B'X%)^%E*V$3_$GGKw$w$1Ke$U$KBJ\\$#-DU%M+Q$J&0JJNS$x$4IEX%)t%BR$5I2&BM9$6T$G@#x$'*K/^$t%R$ES%S%C/(;P$Z$C1G#@@),2)A?3#JDY$,L#]$C'4U$K,S$#l$L_%3,6U$7:5/'b$'`$*X$0D,&3,+:T$R$*0s%%6S$H$G0Y$Y$J8\\$O,NV$9$Ni$-N;5EKCg%,j$@4#5G7$M_$=4m$.a%*d$k$.Q%M9#$?a%,C@FL2$d$x$/s%*P$IDo$U%`$.c$*a%L::H13Cg$G\\$Ml%Y$)NDo$O[%r%k$a$U$:NLS$#a$#/GOV$GT%&f%8Nj$#Ap$d%P$$%q$,'/.'#7(',%+2%-@/(2/&*+#$)4'+++$()#,/)$&')#&,/*+**#0'%/++s%%#&%&$)*%-$#-2*8$S$29G>Y%##<)#*/4%+B?NP$9:|$5m$A8Y$q$$5<2%Dn$OU$<a%1.)7J<>#MF0DL/-]%E.8$,R$q%1&%1By$+2V$R%l$B51(c$.R$#z$)U$P$DO?Y$b$n%K8t$r$*#I%Gj$X$KHt$%.M2Np%%,0EB2e%#9B1R$#<[$a$*)N\\$)CS%R%U$X$i%=[$5)`%4>X$^$_$/+&W%Y$D8<8[$3%u$Q$f$6^$j$@b$&2'<At%5B'G5V%HV$]$_$i$T$-^$Da$#{$/81v$,#;'R$.AH_$k$Bw$0JR$KF0J5g%KDGl$V$[$/T$7`$&4h%w$)*t$<|$?n$++79#:Ge$9W$M<z$W$g$>b$=([$<'R$5#==C2m$@?_$,J6[$3'F>-JR%2u$t%4h$'538[$%&,FDIP$5$i$c$*#.P$t%m$Fj$#r$-'A-3Q$)P$.CCi$/G$28Z$0*y$#f$Eg$7N'>?2@,&,0I^$=.h$+$=LR$g$R$/b$%_%07'&C%)K8@EL+2W$+IU$t$*EH59(>b%,C_%*)K%,P$8A#@7#j$>;9;/G*3f$?&s%%Z$0(q$.Bj$W$;W$S$x$F@)d$;;f$Z$(R$2$%$S$Y$2:<DH]$19a$3B,..G)(-/?>/O7-6465#)ABU$I0Q$s$;Z%LQ$&s%Jx$a$S$I/G7W$&(,#+AI*5N:2))MI;98%>JA-M7F>|$M?5);4=3S%/I?9b$,d$A0&#q%V$EJ5#&*4$i$O+O3m%V$55$.w$.?-9DOLG)-N,Ax$,I[$C*l$p$o%39d$4NY$,&Q$L43I2+$++E@T$;Dr$8%/#87'As%Bt$.>d$J1D5t$$[$0T$*.V$X$z$%b$'+1')%p$*2S%AT$t%($@>ONX$17658,;.0$;'U$>G(U$?+3LFT%0'#w$Y$W$Dj$V$<<G'*g$:E34D<2)/23_$V$ET$/1MQ$Y$*l$97a$W$]$*Y$P$3Q$o$U$+=,b$S$A;6/47?d$F'Ea$(?\\$CIE#C#Eb$#KX$IMJ-G%Q$s%1W$e$'T$MP$61q$Y$%=JD[$'t$)=@0Z$BU$r$G@W$:a$\\$\\$+>6^%4L*8*?=C2/V$X$0&_$6H.$2.#_$m$%.1%0/Jj$q%32;(V$9h$h$\\$S$`$9\\$n$5?t%R$+P%D'&<;O6$)\\$#f$&,E-8F1$T$S$<N1_$),Q$f$-#50AS$8:#4#DO+AO[$2<,$;&23+U$,J'<:6b$%=o$S%T$#X$<?n$X$('@E\\$-p$<$l$0&h$Z$J?j$1Y$0q%m$X%S$\\$^$A$3d$m$6/9Z$P$4#a$w$0C@NAb%GY$(Q$@3F<Y$r$Kn$c%@i$C;#Z$20<:C)>7'97L3;3Jb$3\\$h$R$<.$4Q$@4Q$)22)z$S$@%M2IJ1:'#q%$+$Y$/12*/??4U$H&.+*:8>(+*&S$:(G6&#<,0Z$,#&-$&086=*6#E;*OIs%*F(7/FB%93.$BN-#0<%71;/$:$))C,$$@(%Y$-#2F')O$EZ$*@=/1^$Hx$0)*w$90%,9l$<E@e$I.<H/3s%X$A'Lp$#I??Z$>##W$1:*%(,Y$D(,%m$l$&:8Q$(z$g$W$4b$",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "W&m$s$x%n%E^%e$c$y$9\\'S$Eu$r+C+m$b)_&\\'S$3X%'i$y$U$P$P$V$c$j%389%)i$1R$P$X%Q$HF9c$P$=V'#CF.V$?=-V$'2W$_$'0r%L't'7",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'whole',
          "r(0]+*q?V8u9&,f(U$s*Fd$[=r6({'k-s;P(k9T&y%`/`*o$|4e/G_$<bJcM`(S({$b)Q4#n$q&l)`*{U$q$`$W*f)x+pR$W/S/[ELy(d,^(g,Y%Ag1l'h1k4u3t%d@o$Jm4n$",
        ]),
        shift: 14,
      },
      {
        kind: 'depthwise',
        input: 23,
        kernel: 3,
        stride: 1,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          ",JFJGQ$>j%S$m%2k%T$h%P$k%V$v$g$Nz$e$&c%M/1Dr$p$@A@+G)IP$e$&t$7j%IGs%Y%a%:d$t$&6d$&;-+t%7&$*1=H*n%&'32/e$_$9B<*n%s$:U%H`$`$J=X%K?*)Cq%HI%#`%W$4n%J+'%<)b$4,o%3DX$/=N,Bt$h%21I6#>%r%0)%2=,5u$==?/E:.:d$x$V$*U%d$]$b%l%>0r%_${$f%IOO)^$>-)^%+q$5GV%a$CP%*N?P$5j%;#o$;.<4\\$P$2<b$2(`%S$2CR$4Y%>/P$S$&j$g$s$Gn%y$'Y$Q$`$Iw$6e$%;+-r%A&K335s$&>;?Eh%`%Z%y$#Em$4Ds$e$Y$Cf%f%i$$k$5)q%o$C|$n$*y$'s%Bc%6h%$>-2Z%Dc$5s%#r%h$s$Jt$a%%]%t$o%x$]%o%n$0S%h$n$s%]%t$NV$L\\$Z$Q%<b$X$)*&9d%-1$)P$/B&h%'&;0KA+[$S%(5l$^$4d%MD_%7=N2-:&<X%[$`$m$16Nb%l$Jj%T$-r%(/7>V%]$*,,(H#*c%:5<3H(6$^%I,i$7##~1[$)AV%U%2t%u$OT%b%;o$r%MY$f%'3]%?Y$\\$.V%X%\\%7o$1g$b%[$95=&.%/x$]%%d$2t%;9Y$q$U$V%f%o$]$+$r%=N/,DB+36p%C?m$2*T%%$$0E.7<Ip%\\$8Q$k%f$Lg$h%*DZ$l%Jd$g$0>6(`%K&/)?b$LV%f$29f%m$3>0{$87e$FC&W$(?\\%6(&+(6<:_%0:=A<LH<l%,(P$8):*P$p%3-X$2c$X%Cq$l%s$W$s$Z%I_$I1p$+-<(K$0d%X%Lg$k$Y$$*(Ll%5*?$>#%)7M/]$\\%I\\$Ij%\\$>.%#4,#1p%*$;2c%Ka%JX%Bz$)o%--)R$V%<@C+",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'whole',
          "-)''+c,q,1+)C)3-1'+A+'-'%9)S$5-/[&e$n%Ip))/-)++++1-%p%G)+-n%'/+K+++)-/-+)'++)+-')",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'whole',
          "0w4h%t1T'S.,Q&h%u(l+c't+MX$G|3z$T'S,h&m.+u*G^(*t'V$P)n/f'Y6Z's4)B|'+&s$-e4a%6R$^%Q$o-y8/<Z(k%k2R)g,%j'b*y6^)0`*b-#N^$2Q%e4(",
        ]),
        shift: 8,
      },
      {
        kind: 'convolution',
        input: 24,
        kernel: 1,
        stride: 1,
        rectify: true,
        add: 23,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "#>+HT$3DAj$.l$6W$t$2k$:DS$l$4#$#@B%N6t$C:Cr%&<m$P$e$W$p$-9H$NBf$[$S%0u$k$k$V$).,-Q$:$ANY%42;Z%IFr$7*L5S%;65:X$%;Ja$4.Q$]$2EH7$\\$:d%b$V$R$U$;b$H<]$%75MB<Z$OE#Y%7*NFZ$OU$#Kd$b$z$(q%';k$6'5G'8S$-d$0@Y$[$*=7:<$?6V$$-o%?>HY%&3O2V$6.&d$^$U$3]$G0?00>78u$>B#Z$N524I+>.>R$429L6)@>*_%(1732)'31.Q$f$/9n$U$\\$Fz$Ne$g$52$S%GX%2@Q%3#DP$h$G8g$q%FT%,[%:B*-t$<#`$DX$Q$P$;V$;LZ$+z$Y%h$7$]$;/6`$L<z$;L+G`$7=Q$(U$*@0G>i$OMt%'DA2i$%Il$`$I?,@1O&+*c$_$W$6C5%P$)0%R$.*I:>&Q$1B<&FF]$DAK1^$8?@W$?(E2,.U$R$X%d$+<a$4<H5;,5CQ%1)>58L--R$Hb$76Z$W$5-4s$M3$/*3#U$J/731?1#,4),05)%T$=X$=5)=-/,0,'.%'p$#.+$#>0<$2@):,('%.2.*$+*+$'95.#0(-**0#6.'0*(86)11.-.:6N&8%'@.<2#,/%4K?8.s%*;'//+#>%%85#B*;N&l$5R$;7>@R$E7&>#:&:1.#/%)\\$%##)02#(),20'8&-9F*b$J%=56;?^$S%$C8q%'o$5Q%L4&>w$M'+i$R$)4/3L)*&>n$9S$M8,:>2(3#'j%%':,GU$?5&B4c$[$<$Y$0]$(H*e$528X%W$Fu$_%&$Y$g$T$P%b%L$I75p%R$s$W$(5`$p$_$(Hr$%Y$85-KHy$Mo$W$74GU$%e$i$Ce$M$;9&k$('s%:g$=O$f%A2-9o$Y$m$0#4CFIk%1#0*?'-B(-79$A$E4$Q$.3D#%\\$=t$.\\$)2'D9*+*2#,*[$(BK>>$B7&6(#&/.(2DD#0$v$#>@9Z$g%X$E(@@T%IT$DC6-9>&7.n$9`$/Z%?T$\\$/1s%A:<.7S$*A/40#?[%-'^%g$Cd$6o$T$P$j$<g$k$*g$G0r$U$Y$H=<M5C0Q$b$W$7J+@;0j%4Y$)%a$0Ew$1$@$m$@::I))Q$970-,-7Y$0)##b$T$$S$?4/(8OZ$7Np$L7E+O0:a$Md$/3)&*X$&:N,7&#-.@;2+,w$H-g$r%86.a$&@>'&2F:'1H#;#))*+#JP$5U$%Y$7o$*A>(R$j$d$=-%D?.M5'b$B&JV$@A$73,%F29C6s%'#1.1*;+@D%JP$H(=2K756N$&-%,:.#%2C51.&%#Q$(#/6'#('=$>@5'.G9&-'6&2%;6A8$b$*Is%*7(0&/+/)72&BF*-DLJ9<<&@2A'%#/)#-(/,#48.L5+$:''-*0L,$&N24-<0AZ$12-%<7&IA/;'29;K]$8*E*([%(*;b$s%t$$M()%(EC$#B,BH5E,C+*/T$28#4T$85G9.5%0R$5R$$*,k$J$IGL$?/b$$Z%;b$p$-b$2R$_%617JP$J=5-R$/d$,,050f$AQ$#<3x$1T%AG))?Q$|$MZ$3DD5KEA4Y$94s$p$y$o$7O>)-j$+K8#)[$g$t%/EO2A&,KQ$g$5f$(*=$,V$T$O+a$_$]$i$\\$==#EY%Di$X%2EV$,5$L4P$AO3/]$d$W%A[$1=:&7?@=^$t%05A<EQ$]%94$77(T$;/'2#-T$T$,DOc${$K@7<<Ha$K]$.*##'3'*@.Ka$O.r%2:+=i$885L8AK$^%;e$Y$*EG[$H[$@Ht%y$%MGC(U$3^%V$2\\$h$U%Y$&Jh$C(29U$]$.T%9?m$.0(a$#1)8]$+Da$a$`%e$l$12=q$-u$M^%/(Iq$i$[$_$-7,%$9##1F,X$B%$V$E,'349r%7=3/;-b$4,+%2V$)6L8>7G0B#3*'3;+61HL=4,4>B$6@.H1$#6@$%)&;J#0<$,#1#'3&0#0*&,)0+$)045$$'/#3+-0'(*1/#.)$s%-(5#1/6#.$/+%+?62,/)2%&R$()w$9:R$P$n$T$^$Z$HB\\$W$5*-*.GC$0L0O4M`$F)R$F0*0o%,#V$9z$$4Kj$J2CX$'MHk$Lh$k%@x$t$*J`%v$l$p$[%p$#/E4FKf$P$?K:R$Ag$5C0A;s%n$V$v$F6h$P$a%2>LJM=+KA<a$0k$'q%,BM#Y$[$+9=/T$H;Kx$7:i$P%3#KOH@i%e$9o$7H+%$A(,6T$%2'1'31*,C$n$7n%[$<:R$(08'3.&)-G%H+D,S$p$3#<#/Z$AX$%&+(>+<+d$#1*-(%:7,0+:1Q$$+>NF^$G<1,,.BC;3,%;a$,P$6.#m%8+v$(.)+<+(1O:\\$L@#1;d%P$/??(0V$9'G2'u$Z$-W$F&8,A=@R$#S$B/*@3_$Y$U$7s$m$;W$k$E3AS$IU%m$&45>]%5=U$0^$P$c$</MM52$r%C%A949.O[$Oe$b%;$)S$M(-Me$=4w$[$_$3-AZ%CG#LV$T$*g$NQ$%U%*Z%KMJ^$?O@Jb$j$U$n$Y%l$t$B8.k$1a%k$R%O3$+3a$#c%f$L_$?_$W$Ah$Ij$(h$s%k$\\%{$U%R%R$'_$`%7w$?+NBQ$:*-H00,l$*=f$./$j$.&N1H,K:l$2(F&=0,2*.*H`$]$Z%-4#+h%:6:1>#806F(02,($5;Y$*X$*484)n$(5'>'+&o%.$&P$.3%-H'.M$BG$&+%&Z$-<B';<>d$$'5($#(+28/?:+8$-6NB+*&%(j$#:$5&&)6[$0V$V$JT$<j%a$<t$u$7(X$>W%r$h$>$D>\\$*$$,U%T$U$5W$0J6^$39/0C6#^$h$/8&A)0k%2NJG4#=#V$B`$'Ae%9##D#&+M,,>HI,,<%J##&#0<4-#,@:,=&@0=^%0&<<&.@(&4>#,+*H.,.$4#3>0L,<`$NB:%HJD:$(8&L07NQ%EH6/4I'0%7A.43P%`$+5.=5*67M(w$'%Jb$:<j$4J0#f$j$<.MN#T$D#2.05:;00`$4:%E'P$7%j$K4%1B,v$-76F#=<NNR$3q%+&;>J\\$*28'OJ4J{$P$'8H58*b%v$#h$FM(=I\\$)HE7V$c$>L&&#v$$8#6N)4U$&82),/6&-C/L/805*:,822A3,<#5$>+#%@*q%,*<'#422#4>((&/4):(%+9#8'L82>1*6(6$(k$Q$#m$R$U$R$O@#Q$y$X$l$7S$/K*{$U$E&L)o$h$\\$P$A%']$HFB[%9DW$CF-U$#*MH]$7$=_${$Y$m%AX$^$m$;T%p%j%y$l$*OP$q$'9088#n$^$>D8R$.+k$#$b$.O1T$[$%&S$&n%BU$%LZ$g%#46*4Q$g$([%X$:;$V$6]$4,$t$@+=V$8*5,L;->T$/^$)2d$L%:)b%Z$/b$(1N4Q%=N<G,j$O6FIO<&).,T$o%*-:Z$Y%f$)y$R$q$0/V$G8#%LV$]$O?51.7>P$h$.=Z$?K#15;Io$[$\\$/G?DFP$F;K$Bi$A:%K718&s$2Q$CP$/Q$#P$6$.#|$P$%#w$Ac$>0([$I#6i$=a$@8[$m$A3(=R$>S$1o${$t%,$D)/_$4X$6BP$&4P$:V$:(X$k$)H>%-g$f$S$4S$4b$K;/0V$;5Z%+U$F@q%>F%GT$4w$#CX%*%A.c$v$/o$8Fj$<+E\\$+w$;(%Y$)p$4:H)^$L8n%<;LL$'k$&j$`$H(Q$-D8d$=X$776A1<c%?e$%0a%J#(D86A#.&$U%7Z$+^$6DHB>.)I>)2q$619R$:,p$G'$g$LU$=K,0AI382)0x$(.H-U$D\\$:08H7=$#'?j$^$$O&,(EE##(+)K8v$R$-=8%l$,,&/#P$'4m%;1G%$U$)$.&/;=D$J-C/&I,-;;&8+D?Ax$*)?'#&305E06)$';F#2]$8?.-EG;?R$@81I@E7)&8,s%#+,H<14n$<<G#(s$1`$N7(.&`$*b$:,4E(T$.E$J$G@F))<.%R$9C5F%$J2H,7J@z$:#$%/P$#%<j$N[$)Bb$<#I&.8$,*LI*#l$S$0f$D)2k%9p$Dl$4&0z$:+<h$)9>NE7(`$1J_%6Z$+#m$_$$+(3Bp$<?;1*X%/,06N)%\\$%;2/`$D0<98d$:D<<4E3.-B8K85D3+62=+&<*)Y%r$^$+-(;(@0B'g$#=`$%3=5AN>GL(>$+->/=3'#EB)'NY$Cr%7[$2%-+e$e%'#%Gi$>#72=M`$E574]$N22U$$d$V$Q$12Dd$7N6;#(,`%G41($S%U$S$b$W$IW$E@*'(2B)G30V$<$N2@#2O)*%+45X$&q%'874S$6>%('4*+%'7E'**/.3#:<-#.)3>C@(#3?H#:&N)'9f$$*9%5'=411K&*+:$(B/#<s%L5+t$#v$S%,11&L..#@+4(b$%2@'822//B#j$740#I<>$V$4P$-GA%H&P$(&,$[$*&83JH)N<r$A+)''r$#;.R$H2s%#/C:,B>.2f$):/V$)a$(A6]$+HX$/#O$417|$6s$>a$.-<<c$Q$.H?/>%-A-*(17W$DW$\\$%=1'a%S$J\\$5#z$-#>,3&@/H@Nh$$8?+Lr$O*^$+'HAFF#E='.f$3q%;/'U$d$+BG6+50$.n$(Ag$n$%;:-<678:D.:$o$BD[$+=569u$Fp$.+8NDHq$,A]$2Q$,H;P$Q$DV$.#5j$n$59R$6$*<0$(,P$W$-%<q%&(v$36s$d$M7.(#`$4IOC1BR$0$;#|$f$$;=;f$$&>P$4>&S$*Cb$:*+0[$96-4$s%R$E*8M4MD'l$=9')')&-.J4L714-2q%089#&32Y$j$%?<B(A;R$-+5#<8,4Z$'&;X$GW$]$@<w$(*-+,P$$16s$&0'D8/S$-.%D*:=(?*DD#78U$]$a$4@@e$@m$Nv$h$&f$w$_$=KHx$Fh$An$j$&o%$z$\\$>V%P$@/K*Q$;>4a$g$$(<#/<:,?)|$@C0Jb$>p$L$3Ah$6'78<2'f%R$8Z$$)+S$]$s%2,Q$D@n$1+?L24,4Q%FJT$BJ)F;F6-Z$f$d$NA?\\$7E$.IU%8O87>:w$?q%6*+A\\$'IY$.*W$DNOP$k$V$0r%e%@&[$A;<a$&,K#C[$r$n%ET$5F1g$BJ@?5U$'&+B_$[$_$?F*-m$$g$y$:a$@<X%O69]%#Z$b$KQ$O%n%,5A$IU$w$R$G[$<?V$\\%(<@HG%k%-o$e$$^%'k$t%/e$n$V$\\%n$Z$Hy$5$,3?G&j$Ne$y$<G8%Z$F>g$_$1OGk$^%Y%/h$,f$g$)U$o$@k%R%i$HR$6Y$;0H>Z$99340Q$Od$/-7S$f$*n$U%+T$N:s%r$Z$8v$1GH$3;,8AA\\$BR$;#g$&'0E6HR$6Y$n$#D&Z$3'*5+(X$9(5$F(-,'EL5%Nn$9.$+#1/<(8;Y$5(23FA$w$##(D:33.N/=)*,#L$(%$,.-GN),`$P$/r%(E4Q$N#NP$:4;]$;p$[$^$*#C09t%[$.BW$$+y$U$t%_$4/v$^$y$v$X$z$.=/KS$ABP%Ok$s$=??W$#=C8k$Q$Dc${$U$f%<-S%Y%Q$2.W$j%'&&e$7S$CL@=67i%P$.\\$HT$Ou$;`$D1Bq%V$Q$Q%Z$x$X$V%[%:Jl$=0t$,^$(*n$BU$(A.OI%m$O&KU$KW$D9)_%._%S%Z%?s$8B2n$Ma$2d%1%BS$419M)'2%4(=#0*-&26+G,&+&.2<4&2S$5q%9:/$B.&,P$#7)+5(#*P$4.%&(6J(&#q%;*7-$)KF`$8/Q$v$e$#(8W$#v$I<Ib$[%3s%?,$T$Dh$_$h$R$h$F]$n$9U$/e$S$^%g$/@|$r$$#O`$z$g$W$b$5E#;T$D5Z$$[$;2==4X$B2W%Y$<?c$*X%2;#+&H;]$B3S$=/%&;1,G<z$?H?/OW$x$j%KP%%=8g$+'f$1/#:18C;0I0*[$X$r$%'??CAG&q%OQ$&Ee$:*s$,JQ%/L+n$-e$:W$4X%6Y$S%Q%4H?a$]%5Of$n$F1X$)j%r%)S$a$8P%x$q$44R%#`$f$8e$=JA\\$z$n$W%h$b$6y$k$f$U$$r$'p$R$l$T%Y$c%O/&3)+4AK)4D./4)(8NN]$DW$,4@L42)q$'p$DLU$-#4i$AQ$-8#2^$8KR$1(K-I<r%(',4CT$3>&6R$*=#KW$2W%..?0R$U$KEd$%y$?73_%_%h$#C'Ne%F4<2)O3Ar%'92$W$o$0P$h$4$h$S$;<9>\\$R$=C*(+z$+y$Hh$]%H47c%8GA=A8\\%|$3##@.1/6:L?-9;<$8&q%:G1<V$:;+C=;c$;@B+1X$%EF#26'Fk$2JLBN`$%;d$4F&(#@J?D4p$LEi$r%1l$c$p$#1Z$9q%EX$)o$w$s$@+=U$V%P$%F+W%4:p$D(R$d$`$`%c$)Z$_%X$-DH%3Z$Z$l%F1a$KJ/k$#L:00+NA>*BOFn$V$B+*9<#4)10CN%4#*K:54-+3)$'-)7Z$:DA*@D1I@2D)3(9#'7*7'+AC,21.?.A4$<)<#$%7&Hs%",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          'R%w$]$S$s$(*?u$Y&*[&&o$In%/8w$y$g$X%k(.t%8,&IT$LZ$Z$`$0*0L8]$0b$P$Z%t$r$x$R$K-S%+2u$|$R$b$EI>Z$6T$@Jb$R$@\\$b$U%D',
        ]),
        biases: /* @__PURE__ */ unpackList([
          'whole',
          "T7s(z(]&[)+K^$[0aa$b'iBs't%]-f'F9sEbX$uI{5&c*Z/Nv)s9S*P%o&m$G1_$v-e7c.T+[&Je%e+W)f%y$a$aCDy2;d%`$W>V$r3n)r8hH[0g%u?q,m1f.eEe%b.s-c(f.o/",
        ]),
        shift: 12,
      },
      {
        kind: 'depthwise',
        input: 25,
        kernel: 3,
        stride: 1,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'haar',
          "&$=.t%K.E]$\\$f%o$R%l%V%e$^%P%'Y$I1Es$\\$2,<D>2r%,>N0P$[%#f$U%b$l$g%Jk$y$KDt%D\\$c%b$u%Q%MU&t$5$p$(b$:,f$q%0NJ9t%?(1q%<(>+Oh%W$HT$h$Z&u%'h$m%l$S%U$r$V$t$X$1a$T%`%j%s$Dq${$(|$M.q%U$.j$Cb$j&P$0T&q%\\$_%X$k$]$m$[$q%c$U$E&n'<?M?BGBu$c$AK{$s%IO3NY&;;;s%;9=5+Nh%Lv$o$Q&@i$6v$Z$|$a%z$HU%H8V$?_$L2S$l%Q$p$@|$f$'r$x$>v$e$Z'm&S&p%r%w$n%Z%%2#)t%($%*R(Lw$m%FZ%x$Nk$;K;Es%?.3%`%b%p%Mk%g$d%A{$[$q$U$]$C90R%_$h$t$Z$b%V%P%8D<BP&f$V%q$o%$(|$w$w$i$Eq%S$A7#n%^$B)t%#*X$#25,>ODV$i%*a%J+s%C/j$9*&/)'|%$4&#+1'Fq%@)K-JR$\\$o$V%W&h$W%l$4B>4k%x$:>:v%w$9Mt%,$+%Fw$Z$^$u$i%X$x%8Z&#g%p$^$_%S%k%|$0O1<r%h%x$1Eo$f%Z%\\%m$d%s$j%y$S$j%X%*o%Q%D\\$P$`$o%FS%a%99C5082l$b%&4%#L|$Ni%d$s%`$g%_$U$l%V%BT$=95=_$y$[${$`%u$.EHY%##8l%<%'&P%V%s$b%o%00Ck$(+$)'#$%(Kk$q$Gl%U$;m$GNk%b$t$m%z$/V$'m&j%;f%q%My${$T%#*-Gr%*=U$\\$u%)-5p%X%9^%u$s$-h$n%0S'Ey$t&c$^$%f%^$m%d%R$z$>[%\\$@@JT%_%\\$*5#Jq%-.D:DFS$R$T$f%>T$Ms$b%U$f%^%k$T%f%Lb$0>%o%Cn%K^%e$w$i$s${$Z%89FT&[%f$i%i%Q%f$q%`$w$j%m$l%a&?<Mw$U$j%ET%n%w$[$Z%E\\$h$V$c'b&W$*'.GW$`$^%j%$Oe$+P&W%h&[%|$o%Fn$F&,,*&(*-)",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'whole',
          "9+]$W$5m,|+s$C-C)]$/Z%'o$k&/-5'+l%'k&3;/W$Q&h)p'](S$[$57V%-3[$;/i$u*s*%/?W(%/-y$;?+'-Y$3+g$-=-77;G%",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'whole',
          "o@X5j$k,sLc<kNjIS:X-j5s(Ra$oD%e%\\;pt%i,`Eh)j&8b$U<Qy%9c&c0lG{4^%p?Z;JiJn/b[$E|9\\?w;c,V5w4c%|M{'^/FV)e%_,gHY:X9Q,{*W6uDy<|+`'-o,|Ga$c6kB+t5z$",
        ]),
        shift: 9,
      },
      {
        kind: 'convolution',
        input: 26,
        kernel: 1,
        stride: 1,
        rectify: true,
        add: 25,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "s%$/J=$4'(##%30##($(#$#&&6'#&#_$'#'+%&%,(3(&**#)F#%(.$.5%%%<-//&8*$%2/1'm$#*o%'9M)X$%;ICa${$6V$8@;n$W$3#K(L=KL,t%;>%+20Fq$$Hd$$1[$BW$T$#6)4+U$=9::@s$55-L&Fg$i%C&W$=#(<s%*%#()(%&&'.3#-%+$%#4$)&&&#))($'%#&)'$*#%/9'*#=(4(2/)&.'*9-##$)&(.%<5#d$%1k%_$*5%)#2.E^$9#*+'&*%,#^$+1.%Q$S$0?F4-#<.+T$,*#7>T$#)6f$)6X%M:;4%k$Y$,v$4$/F:9S$0#`$*;&t%\\$V$x$JDn$&S$+*/Y$:W$1$#+3/6(c%Q%.T${$j$p$G|$x$),\\$2_$#f%4W$.#W$b%A+I78e%8E6[$<S$*1>_$(D_$<<#($'/#t$%:W$q%8%*($.&))-S$#&Z$##$'%*j$*Z%&,b$Q%)')'',)Z$$$#'.1&-(##&++0i$&*v$),+)*-%#%)$5$,a$%R$S$1*'(#.,/')i%#+)%$(&h$/-X$X$&&)3&)%&#-%Q$###%'%#$)&#))&'B%)@(*'##*3#I#J&R$74p%+$_$:.%G'l$%b$''#),'..S$3#2=/.2;5%:;?6#n$./;#$,4$G(.=2<=&2$',&8#J2Y$4#8>CV$o$H[%LMDD(d$(4#Es%q$G5#49;b$+e%;6CW$$(3Dp$+_$B1q$ME|$-%#1)$'5)A+D.8>%AD>&a$-6Q$KT$#4n$7h$d%d$x$n$;W$*Jq$CT$-P%Y%Y$W$?#6P%C$\\$s%b$O-g$DV$1|$@%C4(Y$-R%,.(#,u$9%Z%E88r$;S$/EM`$U$R$d%9L+52#&F<n$B+7$-:0$8(]%7A2HED#&*'/c$1#07C$,@T$%?&%@k$(7E3=%#7+'[$&V$%k$@M9@8.5Lj%3p%G33#G&Q$DC<^$\\$=G6s%*<4$*R$k$/(#91DZ$#Q%%%3g$Hf$_$216g$T$=M,K7o$D#9C7%u$?-'X$?;<'OH[$*Q$?5$O##6BU$Fa$*$=?3'(q$(B4N6K*##1?+Iq%D,T$4B$:4H/C(/<U%>I(G7#-63&-(=2-K3+C#7:%o$)%=,W$#82=;q$*$59(-T$V%t%$-%0##4#0)^$==B2%)-*O%6*%N$6.,04Dd$#,(=%*I%-/07$)($24)D9k$/A#/A,>P$26@;E.#)D`$':31W$?$5=7C4n$)55=2g$48;&7%]$q%c$A976%2Aa$#3;c$-LC64&C,2/Lo$C0A9#)9)%+&#$$%/.$P$/*D&*1%#x$'.($$$0,-&'''%/#'+2.(&%,#j%+&&4+3'$&#g$')1=**-()&&#'-L5%7<W%6:R$O$F81s$&)m$0#'2*#0j$*/-+9]$77#j$/-,U%-/-+>##.+#Z$,:(P$B,.&2-s%*-H`$/<8#>9&(G'5&&),5&'''%n%<A)#'$1#6)%8.'+-*9'-9&7c%+6?-N%(0'$b$O9BN'#+5)+69*=I[$,3#$01Mq$46R$5K<+?DA$$16'&#F?J5's%N$B1647L8K#88=)c$+G*#77?%I)E@)=A73A:-:?f$.Q$5/#=5v$2w$X$h$^$m$]$B(e$.0&K\\$Y$r%W$#-S$2q$&S%.K)K@4K>H8y$=Ka$W$%T$m$2#+R%/%O/Q$P$[%1Ab$3I-(5Q$Bi%l%T%V$#0:70m$FT$b$GI@6?'N).)[$]$9#4K)I>v$6E{$E:\\$e$p$>0t%P$8=I[$6K.#5q$;'K0&(L934;U$8u$8y$36MML##^$2+$,&4'&8X$-&m%#OE-^$&$.#%%)$#/($0)$8$$-%*39-4(###+/)9`$6%=1.'&$6<:Kv$=,%D#[$.W$(h%&l$W%A;|$79%.$`%#V%;I#s%M18A]%BS$6e$DHO2V$&=j$<]$Iu$#C=#?Y$#%[$>;#0I9T$4]$3Q$0U$:D?U$6#4($*((0#3$.;o$'#)7$#&(#(q%B#$$*?.*(5&*'#,N,#('%`$'##D&&((64$d$J1,825(#(%/:&#:S$K4V%*o%4-m$t$+>X$-+5Z$i$IW$#@e$s$,[%_%S%'e$a$X$h$U$[%d$)GNX$IR$g$)l$,$U$P%S$%s$$<#R$Y$7s$0]$s%Y$,s$/<3.x$#$M#6$#''%%1L*N)&+##*+#?#,p%*%&B0*-&*3(.%&0#-&+(##L&0$-/+&$'(u$))B1.($%%0e$#V$?-R$W$+m$6;%?f$<'l$&T%#&k$(#R$898]$Z$6,I4Ds$)5*Z%[$Z$b$8R$LL)F%B+s%$7;1Y%,?0)U$8EL0]$e%)o$7G#F>#>9N6M,>0(9&$,%/L/*#.%1(-q%<9H'?1+.%12$(%4,#0d$$#/*&)Ae$0,%,)%).6,Y$f$197*#-5+/k$>.J'K@f$T%D2#`%Y$?#G#,7t%(HZ$Q%.,>)W$Cl$F/&d$X$-Aw$)KF%),7%_$5$F4g$3)9/JY$4',0U$((#<]$/%0%AX$<(Y%i%-W%-*P%33'<#IZ$P%S$,5+KMB7T$G7)M2,]%h%O]$(r$I#%i$8$,:`$U%'m$u$(n$x$Hg%%_$,8GT$,#@%+0S$*&'$%/---7)3$#,@#'0,+5*#*r%K&0D04%&#H/,?m$(p$%509''g$(%0%0(-$#;H&H<r%03#&0(,(P$K#;m%4,$+</4&+(4#(>,*##h$0+S%A&+@m%#)#2#>%4+%#$%%'0#''.&'/U$'.M()##C-%#&$#>&F;(00,$(-0)+$'$m%#$$%)&#f$%+V$)%-4J$(##%$)3'$#~+(%*$(#%1$%#1,%$#')0#2$#(##*&Q$'<[$#2(:%&5#(#&#,)*%%u$$%(*+%&'5x$#)8-8a%(#%[%/#'#*+#d$i%[$X$]$.:%%%$-/7#>*'')':1$'%&+%'#&#$$,##$#'%()9961$q%8,%$%4%)#K$H#%'*#1/#$%##')#%)<'8/7:9#I($<7OZ%'12P$%.R%#0E.IGD#D,>#:d$1[$R$*g$R%NP%,k%A=i$P$i%m$A42#\\$=6'F+b$M?0&r%257i$?'V$5$W%<#V$&'(q$s%.4HP$O.+%H$y$(Y$]$b$#*/(&CL\\$-Ni$k$\\$6'Z$.+(2+<O33J%.%&'AO3J`$.;+g$=%#+=b$G3W$7#9H$*-Q$JT$F)EU$V%s$a$)A$1+E#F)j$Q$LZ$&x$6(1m$z$$-t%K@1Bo$I;J($EH.+S$I-:ANX$X$m$Z$%NDH))4(K#*0$1$&*(<#%.o$+)&.$''##&*@&%$##%&#A%&%&q%B,+()#6&#$$%$##*6$%./+z$%=&#*#$(/#*'AFi$8d$b$i$[$b$--%:#Cv$_$'7#,KD-0k%@[$IR%8s%]$`$N8AZ$+c$%5*KH#<y$c$/W$0GFx$)J*S$k$([$2o$/23$J#00Y$NIn$x$$MFS$JU$L.+2)S$9%#s%&g%-l$h$,t%7j$;*J<p$l$;)S$T$#e$]$-.'m$B=#c$o$?]$n$'V$=K8[%'[$)J'L$,#&)S%V$i$^$4->#;G46\\$*)'\\$R%(#'Z$Eo$(:6BS$AR$?@4..R$*S$V$6BP$Cn$#8<N*.(X$,q%2/X$9,$x$Y$1&-Fb$1#P$F@5i$|$:]$1C+,]$O(;d$-H&;#b$5.)P$V$8KR$O#h$x$LZ$l$*s%(n$R%Z%F33$/4J(j$4f$+MR$BN-FJd$_%2&,/LM#i%:)#s$T$@C)l$($M(%&G3B3*#0D/,(s%T$=BNy$-,**+.&P$.&*16f$%#26#0i$m$\\$%+&$[$%*4(u$|$'I8O#6FA84T$3r$*Q$b$A7)j$-A,Z%*;#6K&&:$$:4JZ$79<#&E0-8.p%20.%(g$,$)%\\$2$i$B))A8A2J9=;4P$#/'&/'%00t$&7^$m$5#'./-%&##,S%)0(%B%$$o$0&)*:4&4#+=t$%#%3,&&#5:)=O6Ks%+J(*%'(0$#+z$$`$0(R$&,0=,&]$,88G19*#f%#,)6>(W$6$>'6L*?$12(7E/7=#j%*,'@'+-@1,[$6&q%_$I*+$&J9#/2p$8<A0,0<;+,4?28u$S$9<#D`$@:P$-%LJb$Bt$l$H2b%v$(6b%6Y$Q$V$=&Bb$i%$m$-4,;5$*(BFf$N#0#HOE#O(?<r%\\$R$T$CM15m$w$M&)R$P%k$0#S$M\\$Z%Z$v$|$5?1*+ELJ8k$5+R%I^%Q$]$@#d$_$')Q$#*f$LEA:#9@{$$e$JV$s$3>#0&+4#-R$E-4-(8%-)>&&A8#&0)2&@'G[$(5$)>&,;+4$,N5%:%'s%)#.C6((*-(#)$)L?0=?I1#.r$-6*.&;0*'M9P%7)?0'#$#&$(/#(&9)%.'#.$.3,(*,%1+,#^$,p%$Z$3H#(,0l$424#O$-0($D#+C25%)'Q$4,5N,j$M>^$%'+%#n$%F+,&$*I$.),*,D*2/.[%&KJ%%K.A:V%7&(41&GF#d$#n%(.''%<#_%B5V$.X$Dp$]$Q$\\$[$;Z%c%+)P$y$W$K$(c$s$Z$j$#Gh%4$':]$JV$y$[$>**4r%<.)#G'H#q%_$O$J|$d$+'93386-a%[$]$C#>GN@u$-^$t$c$I6?3+a$#+H.d%V$#Z$[$53&>^$10h$<0W$V$6@W$T$&23d$6C0%,{$]$-Y$Y$;d$\\$I1L#_$/'G9W$s%T%Cd$#h$+H#W$'#U$'(m$/9#9$`$9%r$/#(#5.N'22P$FW$*,A&/%*[%o$/#E&o%#&,*%j$c$Gr$e$1#1A19T$/FV$5g$\\$7#/+4P$3I,Y$E'>883&02='$'#6%/*'D-*D.,'4?09DA5G=>156$./*&+-Ds%R$45)#)2&>U$9+73/#/L45E=n$%>&':B#)*1;.*0#3?(%s%F#'&+V$E&2Z$K'480C5c$1C#:+.'9%N,H1%)-#74+W$5Z$*ME#1+EFY$V$b$BIKH43<%$5a%e$g$.#4Q$Be$j$s%h$k$EU$p$HMh$8l$MP$5o$u$e$;S$<%%e$K%o$AF%Z$&5<D_$h$[$^$u$;JQ$R%<#1.'&Y$X$Z$8CM2#t%%0#Q$<a$3I#%?19AY%4%Ca$4FY$d$t$55*2MAEG?(#<Q$1$]$#8p$4Ik$@2U$-]$@K7(Ci$4#?+W$2d%^$j$L;Of$/V$0.$[%U%o$5Q$#5V%-t%BU%HJ-c$,>o$<0.y$$GO;M/#&#Y$T%F&_$2CLn$KAA/=4Q$HY$=T$U$\\%Z$#4P$BLX%_$'`$=`$b$F7O)$h$N?1'#+HH8W%U%I<R$)u$\\$=s$44q$+^$l$q%*$:;%]$#@%I@a%d$LF%5X%&s$/NT%0J2Y$[$#&R$+1o$R$`$`$AMN8{$K8&q$8_$_$2#De$';%g%P$_$r%1.j$c$\\$T$-S$T$/a$1,@]$+#-c$W$'A7'3d$)+P$.m$8X%\\$P%?V$Mg$>#T$<93V%Z$B(-K9)E*T$'KGQ$M)#=2#1r$V$66k$?W%$=p$s%F(P$R$EJQ$A-@%2G_$%-)t$60k$$*n$]$b$-'<DQ$EN0#d$L,-o$#8N.17)GMA),)/m$##M'H-a$,#LW$'A%''#34*Z$3F+10m%%]%.]$+;R%K8C$H\\$7,\\$&6)T$*W$V$[$#1d$]$0f%p$h$(IU$Q%5m$X$;&h%P$'/\\$#T$%C0?c%]%-_$=\\$w$_$v$6)Y$T$LS$U$h%;U$%#%Q$[$%a$;o$:,(/Z$e$^%Fc$Q%n%^$-At%H#k$DA0G#\\$s%#*$8-A-&'V$c$*/#;)[%$(p$40<;IS$5z$+C+*=CCd%K,Y$%%ME$c$CN:46HLX%[$<(+#.$5)=#I.K#Y$.<P$:I2,C61'1Ak$,/#9#*^$2[%s%16)FZ$FH^$;?r$H)MQ$//-%G51#c$/%?(2+=%OJP%/EQ%*.E2#+*$@]$;#U%9C92C#0(r%c%?;;#;[$04b$P$LU$N3I8Y$2'7_$'CC9-3E9#A[$/#=-8NX$E+71I+W$1E(x$W$S$'#j$+?6{$2'>C-S%=Y$$%)>|$1CE#,c$O22n$b$K2Q$JT$a$F*T$y$2+O-M:Q$,$5{$m$#3H4f$#5A=KC.t%5Y$1t$m$..#4.+)?*&-1))*'/%(&%))&#-#(-34$)##$+0(****61:*3%>#0(1$&%-2/+(+'&0+$'49=q%5#T$6G-W$(+<($%++/,%O#'&##8:.(U$(()7Z$5?4$%M<(Z$&(.H(k%#,<4))Y$u$R$0#$(C*&5#W$Z$?a$'&#(D*E*#*//'(O#K*0%*#%##6*11*'&9<&%-$+#1($&/p%&*'%#C(&%*',%&('R$$$O#B$'(-3$#",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'whole',
          "g*y&[&3t%5;Gd'n)?z)e$Q*C7?Ge(\\'o(5d'o$`'Kf%w&c(/9MO7m&{$S(b%m$i(p%Q$Oj'?==3j%Z)93^%b'Az)W(r)m*u&b%l'x'5r%X'P'd'|%V'A;",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'whole',
          "^&V^$H0l*|%9#xS$q5i%lCo/jl$^(Ke(S-Q]$rn$Vl$R%wU$d%j2R,[-d,Zt$\\$t$x'Q&w$P(Y9j0UCk$_$Y1\\*p%xFU&/U%q$Z^$f%y$;@WA<^8\\4i9rQ%kGs.\\d$rD4oE&f4g${+Z*V$0",
        ]),
        shift: 14,
      },
      {
        kind: 'convolution',
        input: 27,
        kernel: 1,
        stride: 1,
        rectify: false,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "#$)*L'-U$J*B&%#'#@12b$2,4*>-&%$((*,)-*&#&.##'%Z$''#P$&+-0l$;&(&<6$:($#$(s%2+011--Y$$%#$$((##/#%)M#)%d$$(#'5n%%%u$(,%Y$#%%*(%%#z$'%%-#S$''#$]$#$+'%$($G/%%&#At%-O?(H4%%$2)%1':,F#$'5%,%[$.:L7,J#$)r%=#'#U%(%#$.#_%+*&/%'%##+##,+%%$;%*$*#>7o$*$&)+`%[%$&0###&%''$')')(%$3'a$#%l$u$s%#h$#E%'+(#%:&%)$:v$@@##+%#&4$&/#'4%%$$,g$As$(Ep%#$$$@#%''V$#k$)@'%1Y$.S$'Q$0#%&T$#)V%2$&%v$73$+#&|$($$4'R%#+>'#)$-%&$d$$((&%Jh$;,$.:&Z%S%'#('$%.#^$(*$6$-'%18*M#'_%w$k%%o%$I(%%-#$<$&K*$]%G=#%.'$&2%$E%e$0''%&Y$,f$V%11t%,))%8+$-$X$$u$.?'4-L.W$)&/K#.O#%p%Y$%%.Q%%$$$*'Y%>;&Ea%.$%K)$..+'$&^$,&#2#N[$n$*,g$J;`%[%#**''%($w$&2-$#A(#-F&U$#$W%y$q%%S%#G&'1)#*4$$*&)Y%EG##$%#*4&(C%\\$&%#$%V$[$2_$$&r%##%%.#$##J%=$#$,)'$?-G+%%),%%[$,##*R$-#$~)V$#+'&:3$##$$'%)#&$0(#$$$9Jd$'%/,*^%S%'%,%'%%&$*7#.)B+&5Z$)b%#'P$s$o%)r$$M*#*3#.`$%&.'&j$k$k$#$C'&&**$;%/&')#&$d%x$i$%Br%#$##6,#$%R$%T$+6(#%?%S$'c$62#$V$%'R%N&%*t$-$#&&&z$?(#:a$;$)@$&/)+#$%Q$*&*%$k$e%H-)NM4{$p$%%*$$%+$b$%C*#'X$'$/*1t%%',c$]%%R$#I%$(+#&p$%#,)*LIQ$##M'(%($#1%Y$.%+#$9t%@s$7V$f%#'))2#$#$R$#V$$?$*'R$'U$'9%5$(7%%d%)#/6x$#2$02'S%31%3@p$$$=$*#+'%.$_$*$&+&u$8s%-#)=%a$\\$##*#%%+$='5%'%>#$+,/V%%%#Ol$%4%;##&'#(V$#%B+.:?E#$G%$#$($-#:(#)&#Hp%'",
        ]),
        steps: /* @__PURE__ */ unpackList(['ramp', 'n)l%CEIC?=g$;??7O']),
        biases: /* @__PURE__ */ unpackList(['haar', 'k/uJ;p$j.Z&xDd*:^3e)q.P+f+']),
        shift: 9,
      },
      {
        kind: 'convolution',
        input: 27,
        kernel: 1,
        stride: 1,
        rectify: false,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          ">(=@D$24FL8NC.CJ)*B('M`$Y$.\\%480@41a$b$DD\\$?1.\\$%3(Z$47l%W%T$O0D-/%'<d$U%$`$X$LQ%Ft$X$>*5r%*&'2--/i%M#$%E#q%?=9.-+V$/%9='3-K%%9*,F1-7?%;6<9V$>1A+5%99C?%(9;3+I*A,.)C#4=*%#$*''+2#2+''''.u$-+.o%&$%-(#%+%&&/(0,%)-'&%1/'$3,4#0#*J1:-%$+:%';-$$%(&?,,F-%%.d$S$/('*&R$t%-87Z$2]$8*+-#%0(.DA+0)#/7<?%2@%06%D*Lg$++5#$2(,43$/H14R$./C=#,18$$,.&1'#)*.*0&-&>30./&$#&10'2+$&#48>13(47$^$W$0%c$r%+5-$$+,$%.4$$-2+3)1J%%=:G7Fq%AA++=.q%6#K'A#A'/*K2)#E-:?<),1*;-P$A&#*J&O*(e$1869$3C7G1.)'&:#3*:2W$#(%'+34:%,(A&(D(t%5C%?6/O&?)--A(BER$,413>,(&/3U$3B$a$)2<'+7%0&IW$0A18-IA,.%()1*'&,/0h$(H4<5,<D48'FN[$J)&r$--,9861;1`$0&4>.8/$&A:M^$(u$q%DL7&+2+X$+H4p$X$CF6(;(0%/1&0D8)GI;'5'2S$=Y$$%<q%A6M+'$((#6,\\$8-1*.+$.+3t$LCQ$'6?E(GZ$$:3DU$/9K1D=C,.06d$/)g$q%0-.%+C9&*:0\\$>5$#$E3$4+#/2]$#1:7&*&,EA1*&&?Q$`$0I:l$&@-Q$*%71&4(+*KM&H:=0<(0-12#6s%3--'-$p$/_$1$,=,-3$%$+#i$,'+A&1&,?G8?(P$3#/4;)M+,@$##&-,+5$#$'GA1B2O5%F..g%[%(4:9'W$/i%0D-D+T$r$L`$GK7*&^$@4P$V$(19HD>d$2S$8j$Y%-p%6A:l$-=S%F+&\\$'(@)\\$+h$J0@Y$/E+'P$6N'LT$%1#./&\\$t%8@.)2,%5<:$$B31-=8(+'Jm$?:1Q%'./8u$R$*7d%:E+-$(.J3(4S$F8h$#F)%65'20(48#o$/0'X$*R$CQ$K)#AOJB6x$/+$J>A98#C&P$'8]$\\$D*A+s%()4Fo$365%'\\$Lg$F20*1<]$CE#0DK*]$0-)&,80)M+?<m%**A>**81:1C?%15)=:S$3(@E5J,@*:1[$):U$c$*-F')'2>6B?,/H;$Y$%<Kj$;+/>&C_$e%7)</C#Y%>V$R$:E@7/A7$0-#G7G'+2D7:(2>S$<4c$g$&t%J/2*<Ck$1=%$'%29+*^$P$|$BT$#)8D@3(.t$/-(K01?`$%;.5#-*))O>-&5F9$$U$#C0*,)+$/I,s%BQ$;5f%;$@-(/(*C<A'&941B<3--'2M46Z$s%e$[$S$$Y$8+@J_$1a$?9%k$5W$_$;&Q$*'4o$107LE=+E11OU$33+[$063I&)J:2W$U$'[$Ka$/S$q$s$#4&(/5-*9L'R$,-?K=)s%7*>%A-O;R$54&%I5?&#3,)%/?1891S$D>5_$g$.I'S$;K';$75#3$=M$?<O,#N%9Ky$Q$y$EBa$7);:%b%7-@G#9/a$J8$<@&7Fi%I/3:;=l$W$9FD7u$%=h$$?8<%5e$##-9u$%&2T$%&8K=*O0(/P$%0:.@:6*+%)X$90:/82K99&C6)09@K+E(&(#&6B?418U$BV$$7q%L0.E4$0'*+B<)=*96;&5B+(/+*#,02.*%0/%t%),%.,-.7*Z$('+&,-/$#%.*&&#(#$0)+W$V$,D*%4,(,.&,*8%)B##*+'<;64<&/r%V%V$@<8NP$6$*=Q%)F`$g$h$'t$?%,.*?B92@<@(#R$V$45Fh$T$$o$h$@Mu$3Lc$$(J/c%d$Lr$Hg%J_%<V$?=M=$R$,246R$,B)45*o$6h$T$4X$n$X$26&V$16`$_$U$-Do$S$2F:O<*V$5/Z$6o$&\\$D,'7Nz$%6(r$8$J#G\\$@@72E,r%@,7*B077E(''%;I,$W$$%H0&5-t%&'B/870d%%#''-,,4JK3$-<%/f$Z$(2B%H#/P$9.D%A'<*7:+m%,:'358*W%./B+:&.2g$m$A>5#6+F<+&%1B?'$/C:(A48661#%6s%(+$*9R$22'T$4I&;J;*'G0'M(@92,5,c$-F=1%O&):B:R$'*Ky$-Y$5@($2q$Ku$]$I$;)2S$4.I0,E5#)=/5&,#t%7&1(=7$?=9&;#(N'#&&4]$:%0W%<$(5$,o%C%2;.\\$IFU$;8$%$--I7\\$%%*b$=6T$==&-%2G@32CP$%S$*-$6R$,4#3R$>-.P$-7,@8(,=*3,\\$B<0&*-T$A4,<,?-B6?('22(64r%1%8,Y$L;,4/E>6+..T$C%@3).(*6A/0$:/#0$))H-.**5/D/%1,T$1#3q%?7?51@H&'O#)$H20-A'%$,U$(:&(+@*3W$-)U$^$%1Z$$$*X$+.134B8R$\\$8@(')86E3&'7j$^$70^$53Q$Ob%(P$6d$w$P$.Q%053.8BR$2-<->a%f$2.#>+HE/?Ml$X$8P$s%@%'<?l$E,J%@NQ$9#IW%32C5/N*@f$%56+'Ee$$0#R$V$=*9B[$%%&'+9+@&5#*'3f$19P$J#{$OJ-V$s%)$.37-2$2`$877CBW$2#,R%/22,&(4,<>*5*%(q%',3@#).C&N#7,)((-6+#)*$J6'P$<,%]$7$(?.$.73#-,28&8+''0%+@$p$P$G7#2;2L2F8C-%%t%(8*1O{$A>$U$(>,_$*&=57,.D6'J$*9.]%K;A(JR%/-M0)@&<F-_$<%65C;EG(<.f$#13#07Q$.5<,5t%Q$B%1*W$,/(=(8+26P$I1-1,;2%1(;(BU$k$r$$)JY$2-)B4//>>=J$S$(/_$.Q$%o$+*((75q$<?2;4(2o$FBI$2.g$4.-+1#B{$4O)m$+/4+c$.F96/5'Mq%'5n%E%2(H3$)(U$/4I#*%x$98+_$-5T$5,04).B'CB8-^$?E+46-(C>q%(/3*$8<>.,$)+<@>;/0E.*V$9g$B'#N20<'0@#4L2#(2@3-g$7;<M@h%P$#q%.^$^$V$9(e$\\$&P$Jn$5R$5T$E:'V$Y%Cd$9t$g$c$d$i$LR$Cg$5X$o$?JZ$n$#+$h$t$45d$8V$h$*f$z$9S%B|$=Z$Eu$x$34)$5>&p$#JD9<.V$D+H(GI?;r%6@1=*o$>W$(Y%.?>#%'<A:#a$t%@C6'&h$)4S$6U$\\$+07OL0J:)#MG&q%7'Z$,(560A&',=.#Q$.B<%*KR$.-6'9F#007-&@5#9@/BD(6)q%U$4*X$p%R$*#B5P$(-1($FJ4.6D,+.'$-##,+r$,B(*A%s%+7#4:@v$$9$-&1>I(;/'0.&(+8,),*G+)LP$'$R$8+-7&*<:'6.+@0Bd$3:*15)D1@e%t%\\$`$1-%&-R$T$Hj$4B;OB?%),1*A:X%\\%<d$,?(E8'A1E&<<M-1X$V$,)r%+%2N;AG;'I&G)p$(S$I,/@-7t%m%B,#')$$B&2B126=EGK--4F[$C;?4?8<(A>1G'8,%,9+3FH'>g$,E(;R$7I)2P$,M,<12=1/MW$.%00L>;$<#:30%%26K/04`$?4$C.GX$I*Eb$51;/$DL-1n%L,9?m$+4/'+/a$@-D07^$'1)#')X$3Z$l$v$`$J:i$AEE,R$*;(*=FEg$x$J3(R$#(4$#O?B5S$&P$-1:<H1'@&'E0i%n$-,D*-K@/%)0M5(+a$1MJc%/24,'f$P$+v$b$e%p$+-02:p$/T$JR$s%*f$P$+<2_%5#<@/:,*+BD:)At$V$'i$o%<$-$24j$Z$*Lo%LFl$NP$b$e%^$<-#Q%0'C04@AM5));;Bk$e$L$$<+G*e$+99-54-3Js%(075c%9'*GHT$s$>0-$a$350X$:3#G+;4)1G#=NI68[%10*,'6IBR$6(#*#f$/*$.%6#/8<.)+2$$'5;0X$4^$FB>&/6D.Ce$$&d%Z$++-C1<<B1@30/:+0+F3p%",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "AOU$X'W$[$Y&^%y&/^%=m$k$#y$m$+A4Ov%=El%a&#,/n%4OKm$-27>e$/9s(j%V$v$1z%R$",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'whole',
          "z$6]$i+^&:i%i%o*Y$7\\%T,[+@y'Z$s%v$0s'a'j*k$o)Q,S'Q%h&Y%w$Q)k$Z(^&\\*2]$d&U'2e/y)[''q4>B",
        ]),
        shift: 11,
      },
      { kind: 'upsample', input: 29, kernel: 1, stride: 2, rectify: false, add: 11 },
      {
        kind: 'depthwise',
        input: 30,
        kernel: 3,
        stride: 1,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "%/$$r%#(&$=7o$c$h$t%_$%S$&%#-r%/(3.JK?q$_%r%c$T%8'F'(r%-%<,Y$J=W$f$Y$Ip%KEU%f$]$Jo%G[$;#-;.4n%%%=.e%FNZ$h$7Y%>-#'3r%$3$)'(;4\\$5Ir%j%)('2t%k$7.'9B$^$p%b%)Y$L0k$h%H=]$s$V$m$#$&$r%#$##f%Gk$u$]$W$k$V%[$E<6Aq%V$@V$#\\$4L%r%m$Ft$t$3r%_$6:&$$(##%#s%%#%$.M:9t%j$%IH4Y$<>r%?+6&;Y$A(p$5On%@b%d%$f%y$x$)'*$0('n%&#'64^$H\\$g%,JB40/:V$\\$B.s%8)(&#r%I%M'c%5?g%s%m$h$H4g$j%7Z%.n$#$E#+%)t%-%)#056u$p%'CN0U$H0HEt%,&I7:b$Y$m%z$%BFD*0[%=2DLi%L|$W%C_$o%.N.,3%&t%#,'3$o%Z$1H<(=/o$&J3s%z$CV$n$/g$JY$l%LV$'[$/-+Ir%$$+%?#)2q%4<a%d$b$|$Nt$c%j$An$>-4(*s%4,H$CT%i$s$j$t%If%b%M+C1m%?g$a$Y$%O:{$r%4##P$'-(&r%'$'#",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "h%i$V'/a&U$1=(o$31)4d%0,'Ox%*9%@.DU$3>H?F+T$V$N=B`$X$7l$h$JX'h$f$L",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'whole',
          "](CpDLh+i%%]-n1j.xBj9{,|3[,t)^)\\1[+ky%T3P.T+=l+Y4Y:T'R%x%L6X.i(xGl)]+j+$i&]+t*u+|)a2[$c-S&",
        ]),
        shift: 9,
      },
      {
        kind: 'convolution',
        input: 31,
        kernel: 1,
        stride: 1,
        rectify: true,
        add: 30,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "m%,#-%0,5+#.'281(&,.-&%1)($5*&/83.02$'(*/#$'-64,(*d$'4w$3L)&>''@.)-\\$K'T%&P%?q$6;*4l$*.A7#;><p$W%3_$M|$X$q%B\\$%(P$<$$0':.$8,,+$r$/*2$3,6,(,0.5.(.0$9%&5).a%'-2##-&,@)s%0606)N35_$g$2+$+Q%),i$#A*3?C1`$5Ib$$o%#%./m$$.+L2&.19R$4Ik%0-*:(:<D14FE#63B:-<C$*J%:D*Z$a%.=[%)9.^$C?N:0Ab$9<E@>f$4S$>.i$m$U$R$)U$>_$88He$W$=BY$t%5b$-A2S$#%2ABZ$]$?V$B?6#T$/W%@b$f$JY%X$|$^$*622?Li$b$o%]$)8>g$\\$9IH?DJ/-?4c$.MT%&<JP$R$2T$08a$&%$E.B%+H</(O<);224-X$3K+7$=JBe%8FO@',(F-%##%s%(*#+Dh$g$f$1D.3[$3H,3$;)a$101M56s%*/S$$j$)/%+>D<7`$t$?2@*1(@1#(9>'*)%*1o%$#27$&+&4%9<%&-#20E04%,(+)(1C%,:8:-#)(#*r%%#(+N4&924M->>:0$/5668L1F3?'&%+&9$5%+#.56Y$L36M6S$Ck$s%h$5--w$2Ft$(5G2JU$R$S$M;)M]$'v$U$Ec$95&[$-V$J3a$e%e$-%n$X$E0J;J?D,z$1*M9-/A12e$2+&X$AB4,o$d$S%7(n$|$s%$4W%.D]$18*K*::u$))M$44#]$9U$\\%LE8/OKL)$[$p%Y$b$G|$`$E{$0-+`%+Z%OOA/9$$*b$v$6>o$-,%?$(,'()')8<k%##%.$&4)$&$)&,/$)-%72%(#H#%$*%###z$)+4<H5`$|$d$Q$%T$X$.Z$Z$2i$NS$T$`$>i$]%k%@0U%$o%W%ES$n$?Y$7Mk$6#*o%T$+C@F4>B.E6]%0$R$>U$4^$r%6@%a$0T$,90)(M).LL(OU$)GI:V$S$A$2s$(%/:e%T$Z$$JI%5>FC0+CDBL1<?8S$4_$7=*V$(`$&,9J(j$7;48q%2(#<.+X$t%0a$J@=t$)e$S$:F'i$X$'H]$Hu$Y$9D/R%,Z$R%S$:U$Kx$_$/Ni%C[$Nf$W$8.r$#%(8$*%&$$&&.#'$#(<)p%*4**$*4#&0(#&&+$$)%$(1%$$&$#Y$p$-FU$\\$$<W%g%:G\\$@4_$`$&27P$]$_$Z%N$|$U$P$O$Or$6r%x$=n$)'>B4^$W%<r$-*V$;T$@^$%L/W$''c%4(DS$2F*8S%Lb$3.()7Z$6T%e%>Y$/>/S$m%v$IY$J.N&,%F[%4(,A)2>FA6e$.BD$49*J1\\$)_$J-R$,08631U$+Q$R$M#P$p%:=9H=C_$?#Cl$V$j%)EQ$r%OH/s$,P%T$%v$Mg$CF]$Z%AX$?e$?f%_$&5%FLb%g$Q%>=*0V$5927'(0/C@18*P$%6:>$J'1,*'q%#&2=30%HP$+A$+=&P$#%*(%D0KNd%,?e%d$7d$9T%w$c$+E[$n$Q$^$;p$AV%[$:{$o$As%u$?#V%@W$k$&LCP%?h$%#(T$f$Ar$7c$86O+R$'.6%D+.`$K.D1g$p$n$@?k$Q%^${$W%F4<%p%'49^%q%Q%)@R$Nd$q$R$7L,%;$6/*B+-<%2/6BAG5=:5-&b$q%,H5$x$)_$T$#T$2$-&*#l$J4'e$T$Y$83T$JB$2%E>4%I=_$P$Ez$q$k$)H6n%5d$Y$e$S$M-X$g$K/>7Hs%<MOLF&=Jc$X$Y%T$p$;`$'k$Y$g$N/I|$Y$4@%i$Q$$\\$#g$7h$,@HA)&v$,4Ds$-6s%Q$=Y$V$@)2/)&**.8#&'<+&FU$,6)4/',.$%2]$*o%7,[$3''*0%@#$.)*&,+*9';f$(t%H<=$S%5J947@&BF?7j$/?Q$<;D[%M#52_$*Z$510(1P$#8\\$X$m%=u$\\$p$?n$JR$4*r$q$$%_$Jr$=d$W%.'Q$6#*)$(;c%;x$$U%'+06?5Y%%D.I3z$V%:5c%L^%H0b%o$e$L5e$Fq$J?W%\\%]$1DIt%_$h$c$I$l%X%<-GND*[$Q%V$G#d$|$CQ$FT$(k$n$V$O\\$;Ot%9F$Q$:[$L1V$IKGJH:9H&,S$G'%J68V$#i$:6;LJd$-@Id%G0]$g$:r%-JV$%i$.j$S$<U$,a$h$b$&AR%j$4=D@G4<]$J>S$w$X$R$u$O0]$(n%>/B#$(0&$%02.<+-'&(0).2#D&($$5$b$(NI/3o%+&-N7='(.&+-U%1/i$d$p$S$x$9i$o$)j$&OJ\\%9IHt%X%<D+s$Ex$U$Q$W$X%EK7[$B`$9]$n$;9@4@;B&@@Z$V$>;LP$9w$02'2C3c%L827?>E-3Q%s%#Z$:1J^$97GW$k$&X$9$8d$GI&w$D&HN`$5Q$&M<Y%$CZ$FJ>)j$*/Z$2,s%L3J-b$,9+V$T$h$j$)\\$6.F'%6Bl%.^$5@W$X%AI%&8V$.@B805U%l$`$*+6Q%Hi$c%j$:P$R$O%<#+:q%,J2V$632I\\$a$#3F/t%J\\$u$5-W$Q$r$H)P$-0V%*Do$i%#HP%=5Z$g$4EKW$Z%CU$<k$/L.;I%9t$`%8,*>Kb$(J(=9700&W%1b$W$s%98's$-LK?l$7&2*1:&9P$Y$|$/>=(&#<;84>*@H0.4'&#|$GD80(F.(1))-+L0-.--0#MCJ`$z$[$r%&J-17&c%%M.>A6'_$g$?L'u$%e$B-R$a$U$30f%e$5NKOQ$m$S$$U$-B:CA,@)Z%.0/0@q%0T$#F4f$>v$:.I/6G6*9F5#p$508>)?$N5/4U$9o$4/V$D050P%>.%X$s%L90^$IG,_$('0A($-.),GAf$:j%9K+5;/)7AT$)>_%&5<T$(Bj$f$&&6E&#2-,((H&,/&%J)*$++)/(*)(,+':+55%-'7#.))'():q%",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "EZ%-|)5P'Mk&h%={$c$c&3'CQ$a$n%.9*1e&K\\%,,\\%n',q(>W&y&S$:Q&z%%T$E_&0p$'`%4",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'ramp',
          'E|Bc$q0a&T)q.S,V%De0\\0o%s79|1NH^Bd.a%-W5lJ[(nDS$T(\\:yHc%h;g$pJjDw1k%XN_Na*X&gU$|3o(x&6|:D',
        ]),
        shift: 13,
      },
      {
        kind: 'depthwise',
        input: 32,
        kernel: 3,
        stride: 1,
        rectify: true,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "T%b%g$l%7p%R%r%Z%+:*8|$X$At%{$('.=t%)*9#l$[%r$j$_%Q%R$j$^$)1+3s%/)'#]$t%OT$z$F<`$26g%X$R$t$`$2D+q$b%i$R%d%_$Y$q$2W$c$Eb%o$AP%i$C%('%r%C#(-T$z$#c%e%x$@m%8_$f%]$(800$.=]$_$Go$b%5g$q$R%X%i$w$p%]$b%l%u$Y$Z%[$o$t%y$e$Z%Y$#'#)r%'&$&%+.+r%0%'2|$v$V$b$j$X$U$j%CV$b$]%w$Q$R%p$S%p$1T%;.s%$&>6*8W$^$(f%H&y$&((,t%,$*&,:BX%r%$0,]$M<&f%r$<Q$T$)@F;d$e%.<h$7$^$b%T$\\$`%NX$\\%A2+r%P$AO.5*)$.r%6,[$0k$w$K\\%d%y$Ou$?V$\\$Le$y$q$X$p$V$2('Dt%)0$)l$Q%H[%z$T$j$x$L(.&0t%(&(&^$3_$f$+V%Z$5S$7A/_$r%e$$+##$+%r%%'%$$/))s%1*')T$X$+Q$@z$MMV$<T$6^$o%`$P$Y%HW$T%(X%r%;e$X%5$'$,r%%&G##~3%)'\\%R%o$f%`%u$8N0'r%#%%%+J,V$n$8=t%;:'8)r%A(;,|$O=Z$Ko$c%M?U$b%i$R%p%P%Md%m$",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'whole',
          "w$5`%'Y&3//1o&+5-Gg&i${$;-\\)5|%u$/5)3w$-)n')Y&++Ig&)'Q$Z%%'l%m(?1C",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'whole',
          "/%k$yDVKy*^KV+^%X'{R$Z''wr$x+Hg%R?d7l?X3gB74uZ$r=<;*l/@cJZ=q:Q$R&Xy$v+wR$b$6B+s%z%|*qJ%",
        ]),
        shift: 9,
      },
      {
        kind: 'convolution',
        input: 33,
        kernel: 1,
        stride: 1,
        rectify: true,
        add: 32,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "n%&IX$4$$P$4%5-b$:j$2.+$#()%%]$7*2,&$>0&*&,**P$(#%'&.%A19%%3045&-810r%E.%7-2((1#936h$21)8$#d$+0/G73#(3$;>12R$C$/,)<C<$&%2.l$#$)3D(46D.T$<),#/&)`$210=FU%#O+,7#ES$1.u$63d$t$/G^$W$)t%??'y$;^$30/0X$m$4;\\$07<I#^$>@%6{$1##+'q$Y%>'$-6j%$$C;$#';%>%%,'#0$%&'#.(0%0K*&&$'$75&#&##+$0E4T$$<<N:+O&Y$8]$),:o$,JA7_$Mf$AG6h$x$55+*s%3H=DAF#O@a$33%M7-*103L-^$V$h$4n%O4+&=.E&[$&P$#Q$e$0;-8-3$T$1E`%8;%+?BJV$3))-$#):,&1:%0r%+/'E-,97&&)/)34#-%+$,0*1/)+##+/)*$EQ$7J2#6DDi$08*p%-71-?@)A'@p$$V%MF1S$F#I3(R$1*;'#19;]%b$w$$#-%.#/'D]%&,/Z$*%##$$)*#_%NC3@$$<5,A&%&B%/$#.&%*.;K,t$:,8`$R$5(#+(t%8:#G*4-,;:-%$34,-+#&)M5'+'#%;.>*j$A7V%3d$<#s%9(w$o%%P$c%+7?K0JKP%'&j$;K[$P$+E?K6v$T$R$C%/[$%_$E?=S%.IC$D'$N#*CB9n$t%35)=%T$%;77Ba$%?*#3.5#\\$)6/2-9#3/-EZ$((W%7$'+-0%&#I$^$$#&&0P$'#'#0%&%'f$'+$##%%8+#%#P$1p$%$$n%*#S$8#.,;,5'?<.<*1$%D0$$X$+::6,4u$-#$%$**=.#++&$#X$$,5&$H2-&/%2&[$%m%*+F,+$:'*,-$2L%$'%D$$#('&#7+'6+&&&=$&#2(.&$(&f%(*s%&-*H/#h$1[$6j$0-25)(.('R$%'(#%')6&&4p$#*6&(2;).a$#Q$%+&+JX$3$-=&37-,s%%$$/6(:NM+1#V$/n$L/913(0#)<'*9432t%##+?,0$-'')9($4#/,')<4031+/##1+=0,#+$'$i%')($%?%(###'J+$%1#+%'&,1#&&%.'%-2#%#=4-&&(5FY$(%()<(+&*Z$'$#&3/$F('0e$%0Z$2-,%&&s%&.*G#8#(%$)$6*$;T$#$#=##''($V$#$###%i%%$%#&##$%1&%&###$(###$###(.*=/7$##%%$%$(0$F-#$**q%#%$((B$.#$',$5(0$$#(4&F$%_$,+,#0V$#59h$;2t%1)-Q$*V$-'9;4W$>IH,$(-&n$()15?>#-/EEN2;n$e$D_$<84,2.0H(0%,*4#m%2,k%u$I#P$>3Y%h%'n$Y%49a%CDW%$*+43H&MK)6<7p$C;EX$/:t%.)Mm$$V$&?II$ILAL4?2IHh$.F(<(?%(3C]$r$6A3D%$(>(4N>/)t%^$-#&A.4''h$0)`$J,90>(7*R$(T$4/:%<$<F5?+$1#4+2>3/2->r%')&*-,r$(#'=[$2a%250)%`$2.*3)2D#-'+4&>7/?'8*'%/+774,&*'+A8B'),-5)Fq%/#7##F&.C%9H#=1'565M/3F('l$F'GH9^$r%4=%A=m%1I-$X$m$0e$X$R$Q$,E)Q%2F'+c$Q$#'/,w$`$1(%3'($%.K?%%L\\$'#$&)%\\$'%;m$G`$-*&e%,%l$(%.=/<k%#'%(&)JM9<T$$(h$Q$J=P$*e$S%#17w$7]%AQ$'2^$[$P$g$<&Q$A3/x$^$p$52m$7%E?:U$s%<($9m$/$$A&()'<'Q$$$##%*.##,)*($#$)m%%##%$)0$#&$%)$(G/-&5'J5&-F/Ht%+&'e$.H9-3+)e$&'Z$,''-0T$,+%;A3#-1;-V$$;7H.$-:K)-0C,R%3&4=,@/+13*G6#.&.$0&s%4%(7%1#9,1=85)8E-$g%'#0)(Y$$A('$A#,1#;((B1'Fj$+'&+U%q%#$)1,#'F&(),&&K#1#-64#'#H&.$#&##'$$$]$)%$)%$R$#%$&j%#%<&#$##%&S$MI'B+%r$A'?d$=@t%3%+?+d$I7;'0q$$%R$'%)3%V$-BQ$7U$9%;%GKb$.M$/%2$D$1+,=<7/:,AIN7@#+X$A8/2)4+%2p$)E(t%C5#3)-10>'(#.$&%3'(##&,'&'(($&%%$)'*0.&##%$$$%#5o%6#(##'#%;&/7&&$),,%$*#3,%,#&..%&U$3&*0%$<',$#*$70k%#0##'%9:;C11$$+R$#$K2D03p$I'#0(*-=CC3|$2D$$*/'?3Z$+3#T$P$0l$$l$3s$N@2E[%NDu$X$$.n%0*Z$t%e$t$e$?C/6b%#k$J/=:Q$1+.W%H'k$5#k%7)/@04q%I.26861/.g$#\\%'+#7^$X$/')1*$5/03%(#-X$,2`$a$--%\\$m%^$R$1)DIA8AEy$;6&p%*=NK;Ee%I?O)^$O+JQ$I#;-4'/%W%'a$7GC#J/EW$l%6/_%O5,4*0/',)8I:8@?H#p$'$<'?`$J,:0)#,B(+<>T$Z$#+80q%@'K$m$0h$8,P$R$?4*P$2|$<*s$*@@/\\$S%f$`%l$P$j$?t$t%8x$e%2y$2')>%)(8P%[%*4/-*,7'(c%?)),l%4'<H*)&-7Z$0P%-B8#:5-W$**0&.;$%=)Q$4(.",
        ]),
        steps: /* @__PURE__ */ unpackList([
          'ramp',
          "5R%%\\%'n%=`%=(U$Gu$40%(/U(4[$<4w&8M22V%KT$]$T$Q&`%.^$p%i$6Z$p$2d$p$D@d$",
        ]),
        biases: /* @__PURE__ */ unpackList([
          'ramp',
          "p'Tn$^%`f$Y'c;tFaf%d:j)mKY:{c$\\'d%R&Y1y-mf'w$g5p'H`r&k)[]$g1V4|(h\\$^%cS%HQh'W`%`(T,[_&ln$-p&*[[$g+w)z%]%h:",
        ]),
        shift: 12,
      },
      {
        kind: 'convolution',
        input: 34,
        kernel: 1,
        stride: 1,
        rectify: false,
        weights: /* @__PURE__ */ unpackList([
          'whole',
          "5**@9*2*</:*<1AN4B<1,%2*,%6D(..$&6*,9R$#3-46Ht%-#d$)#^%++#%#$'$%$-'%-$#%++|$$'#($%#-#1&#%-&%/%s%#-$1'$+(&$4#'$#r%#&+%2#W$%#$.54%/%1@&%]%$/%#$e$*$/83*'%&+(-(-*D$#/$%%#)s%-E)5'g$#'##$$#$'###$##5.$%*8($N%$##7'H)r%#'%#d%$++$G&?#)$FW$O#;'-@%%Y%$P$&*(n$##=3]$($%$5(4%6,?#$(##~)s%4C'7%c$$X$-#&%%$-%&%q$$$5##$C'9$R$%&##B.q$&9#%2#r%$$%/:#Y$#-%DU$P$#;'+:&(S%$p$(&%k%,(2v$r$*/%%3(2':4G$$7###-%q%<A%7*c$$g$-%*%%$-#&%>#$5)#$ACA$T$%&##6)9%Y$#%2#i$$#&'A#9#)#B:)$;%)2#%Z$#(&&$s%$%(&4&'%#/&H+9*{$#$*#'#%*s%T$E+9,g$%0>#('#$1#%%1%$99#(AY$>$P$##'$27<*W$#'>#r%$'&$o$$C#&$JY%K$I#/D%+a%#{$*&(x$'/)q$M*#%$-(,#g$&g$$#6$)#,(s%4K/7$k$)z$Z$#%#$&-)'%E&$99(&.9n$$L#))$\\$)m$.^$#%@#r%$&.-7%W$%&#DU%H$G#-8$#Q%#]$$%%k%$)<.p$*/%$+(,'a$(k$$#1$)##(q%8G-5*i$';V$#$#$&-%)#b$%&9;&$2Y$h$$L#+)$",
        ]),
        steps: /* @__PURE__ */ unpackList(['haar', 'Q&u(X%v%b%z%j&GS$7X%p%\\%r%']),
        biases: /* @__PURE__ */ unpackList(['whole', "]/h?^$*Z(^&P)W'Z%^%`&i*P)x)"]),
        shift: 11,
      },
    ],
  },
  defaults,
};

export default model;
