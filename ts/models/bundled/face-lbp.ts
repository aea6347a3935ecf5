// Written by regenerate.mjs.
import type { Cascade } from '../../ops/cascade/types';
import { unpackList } from '../packed-model.mjs';

/*!
OpenCV's lbpcascades/lbpcascade_frontalface_improved.xml

//////////////////////////////////////////////////////////////////////////
| Contributors License Agreement
| IMPORTANT: READ BEFORE DOWNLOADING, COPYING, INSTALLING OR USING.
|   By downloading, copying, installing or using the software you agree
|   to this license. If you do not agree to this license, do not download,
|   install, copy or use the software.
|
| Copyright (c) 2017, Puttemans Steven, Can Ergun and Toon Goedeme
| (KU Leuven, EAVISE Research Group, Jan Pieter De Nayerlaan 5,
| Sint-Katelijne-Waver, Belgium).
| All rights reserved.
|
| Redistribution and use in source and binary forms, with or without
| modification, are permitted provided that the following conditions are
| met:
|
|    * Redistributions of source code must retain the above copyright
|       notice, this list of conditions and the following disclaimer.
|    * Redistributions in binary form must reproduce the above
|      copyright notice, this list of conditions and the following
|      disclaimer in the documentation and/or other materials provided
|      with the distribution.
|    * The name of Contributor may not used to endorse or promote products
|      derived from this software without specific prior written permission.
|
| THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS
| "AS IS" AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT
| LIMITED TO, THE IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR
| A PARTICULAR PURPOSE ARE DISCLAIMED. IN NO EVENT SHALL THE
| CONTRIBUTORS BE LIABLE FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL,
| EXEMPLARY, OR CONSEQUENTIAL DAMAGES (INCLUDING, BUT NOT LIMITED TO,
| PROCUREMENT OF SUBSTITUTE GOODS OR SERVICES; LOSS OF USE, DATA, OR
| PROFITS; OR BUSINESS INTERRUPTION) HOWEVER CAUSED AND ON ANY THEORY OF
| LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY, OR TORT (INCLUDING
| NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE OF THIS
| SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
//////////////////////////////////////////////////////////////////////////

=====================================================================
Improving Open Source Face Detection by Combining an Adapted Cascade
Classification Pipeline and Active Learning
=====================================================================
by Puttemans Steven, Can Ergun and Toon Goedeme (KU Leuven, EAVISE, Belgium)

This model is the best performing IterativeHardPositives+ frontal face detection model
used in the research paper presented at VISAPP2017, Porto, Portugal.

RESEARCHERS:
If you are using the improved face detection model or involved ideas please cite
this paper (available at http://eavise.be/publications_lirias.php):

@InProceedings{PuttemansVISAPP2017,
  author =       "Puttemans Steven, Can Ergun and Toon Goedeme",
  title =        "Improving Open Source Face Detection by Combining an Adapted Cascade Classification Pipeline and Active Learning"
  booktitle =    "12th International Conference on Computer Vision Theory and Applications"
  year =         "2017",
  month =        "February"
}

COMMERCIAL:
If you have any commercial interest in this work please contact
steven.puttemans@kuleuven.be or toon.goedeme@kuleuven.be
*/

/** Upright faces seen from the front, from 45×45 pixels up: OpenCV's `lbpcascade_frontalface_improved.xml`. */
const model: Cascade = {
  version: 1,
  featureType: 'lbp',
  width: 45,
  height: 45,
  stageSizes: /* @__PURE__ */ unpackList(['whole', "//13337555355~)11'"]),
  stageThresholds: /* @__PURE__ */ unpackList([
    'float',
    'aksch.[kZhh.dkdxg.[X^_h.jqXkh._Rfxg.YYYah.]Wmih.na[mi.nS\\kj.thtik.yPzfk.xwPYl.quwvo.TcT^o.bVnTv.{kgSS.v{Qad.rmf^l.',
  ]),
  treeSizes: /* @__PURE__ */ unpackList(['whole', '%%~h)']),
  children: /* @__PURE__ */ unpackList(['whole', '#$~W0']),
  nodeFeatures: /* @__PURE__ */ unpackList([
    'ramp',
    "W$E[$\\%U$q&=a$Kj'o$d%#GS$;_$t'r%Q$KO{&'T'N*d%f%Z%a$$y$:S&r%V%a&,l%n%7s&b%R%\\%U$6S&k$Q%u$t$U$q$O;0W&c&-U%C_$Ie%v%b%|$R%]$h$^%Aj%c%\\$(X&4t$y$5y%`%MG8_%U%-j&=R&P%Y'[%p$[$g$_'p$e'$h$d$;g'c$OQ%6`$i%S%q'/EQ$m%t&z&q'>9q%\\&t$R($b&1h(p&V$t$s%X$HY'n&FNe%p&`$p$t(S'",
  ]),
  nodeTests: /* @__PURE__ */ unpackList([
    'whole',
    "$$pX4$$~-k]8T]7$$T]7$k]8R[3q^[zx-eh7R[3$^^8$$${X3Y^'$$cPU:VdtW%YdtTP%\\ZWPm*Q|T@vefhs1ddw%,hQma\\:$hxWih$SR'atG_n7ZnZed,Xxezx%U|oUT0P^Y\\X:$$pX4$$~+tq_ol.$$~+YX3$k]8T]7$$k]8$s[QQ$$$$$UT+$]QFZ]\\ed$r[3YZhk?km[\\o.x|ool.lys$yllT']orba'TTW^+UPxPy.kdka\\:tiPyt.srg$jXzkh1o]dzt.cvd\\{2$$pX4$$~+kXnVu$$$~-{n_ol.$$~+pX4s[QQ$VtXhd$Uk8w%dwWvt(aUh&uugR%{omUT(ba[nT&yxwa3_`n'$fZid7epsdd$^nsxj1hlQYi7SsQ^]84qnPXn*SP{k3{ivzl.uxYvt(wxq(ybea`'ofqUT*dvvkh'UdRzx'irnhd8myPZT0k][ut$ptf.$V\\a1$$~-eSv|l*$$~+w%Rjkfd,RQ%$$~+yVSi%$ptf.hgRR%$$nkMoxcui$llYdb,arupl4a_`RV-mfoa\\:\\Qqzx-ginyx%xu`yv-_izu^%Xyan;iT%bToyk.dafqn.QY[zq.utudd$[a`Ym.dU`wX&swmbX/utk$ttjyx%icmb3j``UP:g[XPy%wnd`3^Th.QpvQ0|qrp+uSR{W/QW{pl8zm|V'ckw|p%d]o\\P($$$$hl^c3$$~-[Tx`\\:$$~)wxq($g_XTq%$$$$eT+$s[QQ$STZX+s9STZX+W`ptj/k]8eyd:a^[zx-h\\[ed$T[3g[XPy%q_8qvXW*ZkcRy%qeycn8StlTl8]^_Ty'QhUzx5XXje`9gz{dd$p^sh;rWput&f|h.`Xivh'Wkz^\\(xZbig/caioX$gevo`)yvTb/cZ]\\Eg{dot8|ezX+upa(TzPZT0]`h3Pr_ol.mSfTs1$$$$ptf.ptf.$$~+WPp`\\:$$~-blP:Ryq(blP:kxEzY%WZ_Sb,a`Cxal`3$Rzool.TU'$a_QX|4brxhh$e|]``)xexpCkznr[)j\\e)Zlhjd$p(Zppyx%Y^sdh+u_ykT&cQ^^\\(jUs_'PslPX:Y^d{l$TQ%bhXbu1dS\\{t(TTW%xtj&PPxeh.STZX+WtiuCWrbn`/wgjyx%Wrto]6|t`qp%_mbth$mmP:TVZid7[zYid8|me|y-$$$$ptf.ptf.$$~+qvk_'Suf.qvk_'$$~+w%$zY%$SR'$s9STZX+iR^zx%]^nX+]Tbqf2Shths1z|[s])mkkwt((Ynfn_&\\]]|l.^RUR%xu{dd$qzvb5||v.(soX*hcmzp.qpc$kUkmk.QrYut(Ykqcy%gQ^hy3h|uWi1joWQ],URhol.T|yPP'h[Xt;rQ%wogkk'WVks3^RUe`7TUfey%hnSni+|]^']W^QX:mgYwt(ZbTdG\\rlzf0$S|a(jrVSo.Pivsl.vgazt4tTtyp1pq|{d$zPdwh/wle[u&^XVev(iUb]X:vufid9cr[qy(dU|zQ$$$$$qvk_'~)$~)ulZfk$Suf.qvk_'$$uT+$b.qQxw`+$[xXdX%$iSnYX)zc3srg$ddw%vpswt($]l+rz`]i2{Ux<\\SRl3owzj$yWf[5dlP:a^kRQ)[cX^P.Yvt\\5l|mTz7uVWi+stmY+vzc^m.rbpml.yxs$|tlrd4XQ]W_2sfhiy%R[XXT6ijwpl.`m\\RT:^`4TPSwp.mePtp$r[yuU.ovZhv8adgmi3{sVP(zRP^b-PqzX`$UhtV'hrRxn.\\{egQ%]pfW[%Ss^*uxdxt8UpUoX%zlmc].iX3Sslal.ziTfp8$$$$qvk_'~)$~)ulZfk$Suf.qvk_'$$ptf.$blP:Wb]d`7a`Cptf.xfrh$R|wut&Wdnp+]jzX+{\\sd\\(Qc{kd*hdWtp1UTZX+si`y`%vU%fZVbs3|]UVi1RmjRh'n[qw^-PnfYS,hn`Qq*a{gZo*Qnpyv.^zrsC{Qd$WfCt_zt%[iohe$vf\\fd$zsVSp8whvp`%`rg`]$PUun%W_Tgd0\\s|EY]QQ$PUptp8[`r|CzYWV|(yXt|q9[p[|t.]vanW9ttwur.elbye.ruZYn+gW`[q%bbU|z%u`y\\\\)|S\\UT&qUkol,fzy`\\:yg^TT'Tsgmt8t]yZD$hRlYX)~)W\\nh;]sSS&$tenqf2uxwa3$(pmTul.Rzool.wq_ol.h]zol.$|hnyx%jsc$ffnyx%kzl+fokzy%zbfg7eoylU&gmp[X+m{yYV9Pxhgd6kubvQ(sWQyt.z_7axUzt2ZwmYv(XkaQQ$Z`Uh/jVa]`5lQxrf%pZppo.|qUuq&QSTTP9y^Zwt(ytwYZ:Y\\[VT&(V^pol)PY3fdw%$tnxtf2kypYY%hfPa/Zlua4lg|fl.^mZzp7a`j/VZ[yv&j]Pws1npX:^tTDs[[/dySUU$zuotU:T_zYy%WTQup8e[a`'ffxjh,RbcPk.izfvr1epmVT,yYZv`*pxVq`9P|jo3k_Xhp/$]^mZY)ef|V'hRlYX)RhSR%\\voh;$$]{jtf2yxwa3eT+(^xWbX5vetol.pmTul.\\e{da/lm|pCptf.Y`kf\\*tq[4aoe|W5mvbzx%z]jWDc{q\\EVUpgP&XxVWP)scjyx%YSnY+gYv\\p3`Y{kh1|vdth$zs%Wjt?rgdoV&]{[mT&T^un%oPVWi5_XxwW9Ynibl/iVQ|n*xkW]o1V|SaX$VYkVR$eUzTb9rxWbo1|R{fs3Vamo1e|yS+Unpml&{Rk%hnp[W7S{oas+t_h`3TS]bu1vaka`'twzUi1V|cU`%a_liu(Sgf\\g.pQyW\\.Tzo{t.WvxS$igqsn.ncQfc/s9`Rarm*Tttzy%kwxQ{3mo{t]$m]ks\\$_Sbh$hP$hP$j_p`d,j`YQ$buetn.blP:exmeb/idooMnaVUy1zhSp7V\\`Tf-`Yzus+WycmW.ta\\_V0VlpTz%sm\\XT2bgtQk$wiXa`%TyQux)WfmkMv_rjm(hsusp+mvd{m)qlcVu+g\\xw([o]h|%Saj.Wkia(lw|PEUYmo*frsn`/ysa/|RVQU&tYnUk7xun[,Snze8m`;uf_[m.UfZ)y]wal+]dn\\o.\\ZcSQ)S]r^d'UVnm2V`xbb'S^Utp,mlnYx,hjuc\\$zTvZR0yzu\\c7xhWR[2dk_q]/rxl\\d8vX][Dg{eYn%hX^bv-qXhqn*YWqrS(Twewj2Wn]xz9`R\\qp8R{lb[%xbUVp0a[Y\\g-cUYro3wPetR3P[^tR&RhW]*[Szai']aRqZ'iibt.yfvtS$_^kqh/fwsdd$Ydgyw(\\bPuGYkvY+xXq[&sdb|Gw]QQ$yxq(bXgma%bWvph)fhSpW*Vtree'^{b{s)m_Pwp%v|rbs)Xwprh/ZhwQQ%Vuxi8\\StUn4[UYsBrsu_U$|Xnf$W_Q9i{]`[9[{Xyr%naSxi%j\\Xgp)l[XsX'fQe]j2q\\PS|%fZkZ'ozitX3qtnx_&mxlh|%zVzdd.\\n`[u5z]\\vz%{yvSd4ocfzv5lZhYn0VRoRw+lsxqU%bqa{T&p\\SkY)fg|lp/`jXyW*^Zq\\l/jkTel4b`re].bZTW*xvoXu1dSrbU,PXVSt4wzi\\'^cfuQ8[zhey.{PS|y)lZV|x1wVzlS:_\\djf4ltmos)fzut%VXsSV3U{h[o(Tq\\^\\&cgfW+rrc`q1XkuXx(fwz[U.lepdo.Qiece6orQT&_p]ki$ySts[$blmxS*RSbn{7mQvVu*X{rr\\,unbZ{7pP[sv(wbR|u$Wa^tj2xUmj`7RX`z]5[rS\\h*nsVdT&sop\\^.PYjYn$o\\qmg$f^uav&bwRPy+tdWU\\.`gun{-lVfsd$rX\\sj2hemVv,e`[aW:Wz|Sp4`wuXw2sqhWb(^Q|nU4vps\\o8amkQu*P[]]w%zg^br%g]T^]%apkWh-buomg.\\bvYP8xPjvr1hbsTX+uVom^8qkm_z(pr]qT*QRry_9Wbn|k/pa\\Tg'Xzy\\[4gYnsKYVqoi-lsq{y*kfQ[\\:YRt`\\:YgVfx9psc$ddw%Scwh7xyy[m.Wuhac7|`w{X)_dci_6wpp^v*YcVbQ8wjuhr.tX[kd-fhzzy*|Zc\\U&ZVizd-dRwv[:pYYQ_(h\\mix*yX[lx(Qqjy|)\\cTY&xTgXU$sfUqi$s\\tvt(lkcmd*T{rp|)fzVal/iT[nt,Vkcov$zdwki+yUS|\\(c_Yb\\6pd[jZ.pXb\\t,PvV^_-VT]WV:y[Wo]&]VbX]&iul\\p5PrTs|,xTeu{+rdoo|3wWrV`1xh`rW&fqsrY-`STnq$mucmp$|gRZV7gsjRY:qXpwr8qTp[d$`lbRp8pooTo0Vrnwv%RdtpZ*uZruh1Pehl{1XoRht9SuQ{h1|siQx%]R`zs$WjUi_4tfQo6{voWT&nVxRU2brlor%aSeQT$u_uWX.zu{l&f^Veu1]U{mQ&le\\d4VuToV$borZT0vam|U)xgx{a/pczfb)h|pwj4w\\tlW*Pnucl.coWYZ:\\hjfg1oT]tNl`Rtp'gyijd2gzyy[$foSRg/sbbpl1aRewS+SPpol.[gSRX:f]`{x9{Vklf$]dv|x'ttYmd6uRamh1yap|_(bfWW\\%hUUby9wXl[\\1snXct%V\\tsx%VSaqX&xcm|x%wdxb\\(wPWjh.[U^nx&nqha\\:yXSqd$lgX]\\&`sskq&wpyy_7f]ttX-pYWm?|nVUu*|ZW_P$fxl.`hpW[,t`[WY+T_eYT:|jyl']SX{t7tgaZ\\'X]g|W:`a`fu(ntmhU:UYloz)U\\]sn.\\o|bX&QZmhh&ynQXT:]^^a\\:V[`wo7VsZc`)Wdfbd9pqWjP/|bpU\\)Roepl6kSgur8SYRh3xdxs[+sqwhS.taj]X:`d3YTRkj.pn[kl.`tqkl.VhR;_SqWk-jhVu\\'xfzjl.mmUgd.\\XU:Vzb[y%jsWbt8X[kud4mg_sx&[q_|e+o`\\Qf$b.vP]So*k[STT:[X^'rd,oXyg_)jV|by0nhXqd.`m]t[4cu_wZ,SZror3WcdVt4tc{]`$eZbsl+xZp]k1Ua_ap(hijau.etcol.ogQcl.#lcf`T&xbj^h(by[{e5|UU{i$feh%rircR&Z\\txg'iXsxY5mnUo_7i{jop7VUpS{9`ifjn&buvUT&t]ye`2mTlZDUvxnS(V\\coQ9kewwf%Uhpvd7Pt`|](upc$Usg_Y,iWwP\\:spXXP/VbRWu0jVZSV/xlgd`7oUp\\m&l\\xol.koxlP3aPxW'nrXwS0w|pU'`^skX3jVV1{rvn*npWfl8vnUuP(_{onn,y_UiKg^gip8|clt*iayPy%kU|`\\:lci^Z:sjx_\\:moSW'cXkY`7z\\ZX+qv|un)XbWew9aceSp+Ptnpp-^g{TV5dfmmOdjh^P&SUkkt-iSrh])Xve^Y-^eYei.[QXjh+rlxQm.^Ul|c+|_{qj1T|rwW-SrdRZ9[,djQcu4s(h^qgu(ms_a3g{Yu|2WW`X+|\\VUy1l|^aW7vl]mY.lQuTT&gdiZo-T|bQT4dYUu[2WVt%vgupf0gqd`3ZWaQX7kespl.\\^mXX+fflQP*QRUT'eZged$trTnh'Sdr.cdw%`k\\Z-otf.k<clP:#ddKX`xpC#RR'omTul.TT+cwWvt(+vxq(",
  ]),
  leaves: /* @__PURE__ */ unpackList([
    'float',
    'fUetp.thQov.]ncxp.rquxx.X^jSq.pbUi|.zgSTr.wZUkb.^TU_r.uUZdc.Yg`|r.Rndfc.j|dtp.RUaSs.U_Xxp.Tdblt.^bk^q.PXsbX.sfodr.{\\p_c.R[\\Vs.jwYRc.Ywaqr.xjgYc.]\\etp.UVhWr.auVzp.fpyTw.Yj^dq.Y|a\\Y.QV_`r.{o{l^.\\{q]s.bwsib.jTl\\r.xhiya.UyTss.Xzoac.bzftp.{|_yq.lRgyp.[uZ\\t.g[|aq.bgUl|.bhXjr.sZ[[^.tkgQs.hVusa.raRzs.v]oqb.V{ums.dzgnb.jadct.Wo{ic.p^htp.ixZnq.pT`xp.Zm\\ur.ye^mq.]anqX.axzRs.q{[Ya.m|pvs.Tqtlb.vwadt.PnrZc.ry^kt.Swwkc.V\\hos.jxSpb.lPltp.Tqsqq.rz^xp.vYyfr.k_laq.qx{Vx.|Z|Qs.wb{h_.{Y_ct.QjqUb.lmXkt.uZmsb.anw`t.rgthb.zc\\st.The|b.hyktp.jPgrq.Upyzp.jWf[t.ZSbjq.q^uc{.skywr.sSS^Z.euR_s.[zfv`.S{q[t.stsza.`yoht.b_{wb.qQSVu.hXjlc.Vtz^t.vj{^b.QcRrt.cy\\Pc.VdQup.m_Q|q.^{`Pq.^tzlt.sYXyq.SjTsU.R]Pbs.{ixc`.bXfys.QRzaa.XUyPt.[Z[`a.wol^t.u]uRb.QSwat.xSkQb.fZS]t.wljoa.xSdwp.dWxyr.zzo^q.hY`mx.rvhnr.zi\\zV.{gVws.jZSd`.yZl^u.Xhmtb.mWSqt.rlmXb.Uzwks.xpk]a.siRnt.PjWwa.gd|xs.PjxRa.`\\y{p.RSdvs.t]|lq.]Z{uw.]oj_s.uyze\\.dfm]t.[ud\\a.{trkt.VYoxa.Uvpfu.sRoRc.pPZxt.fuUUb.zTkev.[|hgc.fP[it.bWQja.TrWZq.PWxhw.VPPbr.irf]W/n^rXt.hVUn`.fUcau.g|qgb.slYeu.k|vZb.^|_ts.gzlUa.o_PTt._\\cs`.imbiu.Vlvab.^Wpnq.fY^r{.dS\\Ts.zfzpQ.idt{t.avX[a.RiQdt.]teTa.zlcbu.ylp^b.grRSv.vrxqb.kY[Yv.|xf_b.{fd]t.pT{Ya.j^zPt.w|w]`.nXpXr.bleSz.Rugft.ZQlv`.l^U[v.rYPWc.yhpet.groXa.d[hfu.\\_nwa.Wvvfu.gXvwa.`dkfu.bwyla.zP\\Qu.d\\_wa.vPbQu.zQh_a.Vrqzs.nbfz_.vbUst.Td]ma.SlRqt.suoka.Rgavt.sRs\\a.SSUdu.Uu||a.Qnczt.dZvra.P\\jxt.\\gjia.[n|Rw.WkTtc.wqymt._P[na.xeumu.\\jdob.e`izt.w`Tya.w[r^v.uVQub.bnx]w.xteXd.gYhRv.xU^vb.kd{{u._Y|yb.uvP]v.anzoc.hSdQv.QwfZc.pgQ[u.|Rdeb.hYnh{.{{xre.twWhv.rT[uc.ebajt.t|mXb.Sbngv.pXYdd.ckgev.s[pcd.URRYt.xYRya.wviku.`ytRd.T_r\\u.v[Tgc.fjyut.WSXVc.`lldz.vsVzf.TWXTw.uQ`be.|kQeu.{xu{d.Sq_`u.VjWYe.|_VTu.qeYxd.Sgf{u.hZPre.eXjgt.V{_qd.stci{.`]]vg.ZztSu.h`{bf.yWSev.]skWg.ZlvUw.[rqhg.ax^zs.nVw]e.Qttju.Uzfqg.PZfnt.cjg]f.mtTcr.{_zch.o`zRq.gwuPh.',
  ]),
  features: /* @__PURE__ */ unpackList([
    'whole',
    "##%%##)'#%=/#')?#'+'#/')#/)'#C%)#K))#O')#[$++#i$')%#?1%-)'%/'%%?75%M++%Q$+''#=1'#?1'e$-+'k$+)'q$)')%=9)')'+#13+#=1-#;/-#=1-%7=-%;1-'1=-+'%-31+-q$)'/)-'/)/'/-+;/5/)1)-'1)/=1-/+11/713/+1c$-+1e$-+3#%%3#'%3'715#/'5'5)5+%%5/'%5[$/+7#5)7)%%77997A+)9+'%9Y$+)9k$3';#'';Q$+);U$+);]$-);e$)+=#''=k$3)?#''AA''C=)+E#%)E%))Ea$-)Ei$)%G=')Gq$'%I#1AI'1'I)1=I?''IS$1+K%/=K31)K51)K=%%K?')K_$)'M#)+M#/3M)/'M//+Mm$'%O)/'O=%'OO+)Q$#')Q$)/'Q$5-+Q$9%%Q$A%%Q$C)'Q$i$'%Q$k$%%Q$q$/'S$#')S$3/9S$[$''S$e$++U$C+)U$a$-)W$#%'W$#''W$#)'W$S$++Y$_$+-Y$k$-)[$#''[$+'%[$M'-]$3'%e$#'%e$#+'e$#+/e$)%%e$/+;e$M+'e$k$+)i$%''k$-%%k$]$)+k$q$''m$-''o$/'%o$/''q$%';q$S$%'q$k$''s$q$%'w$+%%w$K%'w$]$%'",
  ]),
};

export default model;
