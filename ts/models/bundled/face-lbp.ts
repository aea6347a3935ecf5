// Written by regenerate.mjs.
import type { Cascade } from '../types';
import { unpackList } from '../packed-model.mjs';
import defaults from './defaults/face-lbp';

/*!
OpenCV's lbpcascades/lbpcascade_frontalface.xml
The file names no licence. OpenCV is distributed under the Apache License 2.0, and was under this one:

                          License Agreement
               For Open Source Computer Vision Library

Copyright (C) 2000-2008, Intel Corporation, all rights reserved.
Copyright (C) 2009, Willow Garage Inc., all rights reserved.
Third party copyrights are property of their respective owners.

Redistribution and use in source and binary forms, with or without modification,
are permitted provided that the following conditions are met:

  * Redistribution's of source code must retain the above copyright notice,
    this list of conditions and the following disclaimer.

  * Redistribution's in binary form must reproduce the above copyright notice,
    this list of conditions and the following disclaimer in the documentation
    and/or other materials provided with the distribution.

  * The name of the copyright holders may not be used to endorse or promote products
    derived from this software without specific prior written permission.

This software is provided by the copyright holders and contributors "as is" and
any express or implied warranties, including, but not limited to, the implied
warranties of merchantability and fitness for a particular purpose are disclaimed.
In no event shall the Intel Corporation or contributors be liable for any direct,
indirect, incidental, special, exemplary, or consequential damages
(including, but not limited to, procurement of substitute goods or services;
loss of use, data, or profits; or business interruption) however caused
and on any theory of liability, whether in contract, strict liability,
or tort (including negligence or otherwise) arising in any way out of
the use of this software, even if advised of the possibility of such damage.

Its verifier is Ocellus's own, under the Apache License 2.0. NOTICE credits the photos that trained it.
*/

/** Faces seen from the front, in less time, from 24×24 pixels up: OpenCV's `lbpcascade_frontalface.xml`, with a verifier. */
const model: Cascade = {
  version: 1,
  featureType: 'lbp',
  width: 24,
  height: 24,
  stageSizes: /* @__PURE__ */ unpackList(['whole', ')++----/111135755577']),
  stageThresholds: /* @__PURE__ */ unpackList([
    'float',
    'hoqtr.zr|Su.hhVVp.r|Ysr.x`{_r.Qh^ct.jYgsq.Uxe^p.kUVZr.U_\\wo.SRhct.ZU|Ts.ZU`ds.dqvzo.lk]Tr.TPU|o.wQj\\t.|reRu.lq|Ut.pY`qr.',
  ]),
  treeSizes: /* @__PURE__ */ unpackList(['whole', '%%~T)']),
  children: /* @__PURE__ */ unpackList(['whole', '#$~\\/']),
  nodeFeatures: /* @__PURE__ */ unpackList([
    'ramp',
    "R%;#k&Ef'w$s$+E&s&M{$z'o${$6i&U$+MBo$b'Bg&)1P'^%M|%@c&h%A4]&_$Lc$q&'U&^%L<u&d$S$r%j%B<r%5$n$z$S&u$W$*l$j$r%)u%1b%DQ$f$R%?q%63%,V$8]%z$S${$Lp${$|&;W%(76X&HU'x&P&Mf$|$6FMk'\\$1OW%z&j$S'x$y%4V$n$\\(#p&o'R$q%T$4j$\\(%U%)FT&a'x$Q%`$",
  ]),
  nodeTests: /* @__PURE__ */ unpackList([
    'whole',
    "Rz`qCk]8nj]id2^y\\yt0^^8YX3]Xk``)wo:QTrqr$Pkz__+uYSx'wxq(fg[yi(P^{bT%ptf.$cqlfz&udyln,|UUif1\\nure$u{dQt.[psdd$tS_nQ+loxEmfoa\\:rR]XT8dwWvt(]V|`\\:dqcPP+mhygf.XTukl%i{w`\\:mfoa\\:l|V`v%zRUe`7ccY[r%zRUe`7rTied$qcjyx%qpopn+gQ^vR$Rcood4hxrZT&VcyiY,{xe_R%xPvdU5Y|tfX)wxq(yXihm+hdw%VUvcw.i`tmi%Wrc$$YTpo_%amyqD^^8\\]7ljqWT$kyTSP+t]7cbG^afml$p\\[ed$S^WfT&mkPe|$WovXy%r^^fi'VmTb`'aaott.Y|^wT&TWaa`'{cPi;^ptgg-veik;lxf>jZtdd$spai;vywa3nZtUw$U/e`t{d$[ukz_7ilffl9v{sdd$x]eU\\:{WRZ,^w|Ww.i[$S{|`\\7Xo\\Z-xWb|CV^ged$Yjqup8T.ztQml$pW^cb,b|tdHmghS%b.vz\\lw2UaTXy%ae]]$ptf.lm/W%PTSyv(rR`&PgI[Z7`l^<tWr_FtXkcy%yhRzx'cu\\|d&cpkd\\4tS%jY|xp-`i{e](y\\oSm(fW[RR)U_xx[*r`]lh1Ykhqm.tUdqm8rmUgd.bgt`3$nlZvt(prb]h,_vmY+jk\\Z-tzxWy$p]lVu$|UZX+o`d`3$R|]pAwQWyt.yk]sp+q[UT'Xzkd7{SJY{yQr(ZXgqv*tnX_k1a{o5sdzX+zcpmV3[`Uxt$$$q`Crk_zx-w%uTUXV-RRUT'ZXWwn.$czZzz*rd|nLzYqWX:pZjfZ.xoVsv+b\\ixW/fydn?jge]|-aPWwT%pX4[Z7lfSzx%nY\\ed$i[4$Wi8yi8]lvrp+swaaq9rfRdy%[qewa*{`oa\\:bVyyv5dQjwt.|xazx%_WypCTS)2fjwvM[Z7T|sol.[`Xt;`ntY+nlYgf$hlzxv-c`_up1cl[yn7dWxtj1tlpwv,hkaup1]s|mj1nQbeNihTR%XzXvk0jd\\Pc1zTaZX0iu]m4tlY_3PkkQm$\\W{ol.xSerZ%uggj3UXd`3\\yVSi+tmWdT$dv{le*xys(vrujg2yesoy+ihS$k`lp3YSkcy%|pwxh1ZXWwn.|WR?Tduji.uceeU%TeoPq'epsdd$UVXt;p($$iU`RQ,Tcnl3ozqo/QWclj'\\z]zx%V^jnt9aVbQ$wrWe+iPx_t.^RZPp.mckZZ:e`d;kYbe`/(VYuV$`aZ3dbjvl.pmTul.$|\\[`w0gSwj%$vximl&wjky])trrsm*UwZQm*\\vYav(gwV[X)kuU^X)idZp`)RPSb3Plse4ivquR9jWch7PYS{x%atnGXWs]u%Udcd`1fssYX8parrp+UeysR&skayw3fiSgd2ZXoWv$Setoy(SyYf%rkio3aknYX)_X_oP.gfQpi)bt`^y,amjso.usu{x6|aZTr1rlS^\\:tpswi.jYQWU*pq\\g*katRh$ePV^h)eebf^3yPYUh+_{zyIp][u`1jPQqr,{kleX%l.R\\mvCXuaxh$ptf.Z`id7$yXzX%RmRld'Uelyx%^sgyC\\mtd+[fCcgvsElP@htpPHx]Z[\\$]Xzjj%moXU)kxW^T3ooxlf9mfzfP:wuVUo+d|lly+lUumg+koaZ+\\Wnas1\\gPUl%lRwt[1dykjh*fgT{y'Zsw]m(TeS]&Qtb|U2kZ_YT9u|sgP%hmpU?Xtdth$_Yyu\\.RqdYX(Xnhtm.Yyxqu4Yqaxs1iytSR)_r[pn&e{cjl2`cdbe.uQwVn%Uptzw4mlghd4y_pgh+p\\tsx2]|W`$ddvPP3RQ`X%Rg;svPVR4sdzX+Y`xpCtzYR\\:zpm`h2R]aPy%mrYP4WlbKWa{ed$a`CfWjt%|wf;TW%tU+Xega3fh]Sq1|lUkq1RYWpl.b|Uey%g|Sur+[|kzx5nbyd7x\\npd$rThyx*f^{ed$aRfd`/vRWph%V]pVV*e^_a\\:zp_d`/YX3ZoXa`&TSzWi'{nRVT%RTSdu&x_kwR0eUqQq-S[Qyk,tkRUi'VkZRe2luTXd8RRnQU&oqUi\\(xdp{Z$V[hmv(ai_Sn*n_gj\\*lyoWP+`[fRm,nugUi&h_{b^$kay]a/uchyX7t`]w[:Tzr(rnRXHspc$$yS_rCSX[&d$jRw'Wf^S{%\\^PRP']gank4WzRRX:cYU=lX`mi+qj\\cV0btWWn+xdtW%]Wwef+[tYdV&gZ_ut(sumh`'e{Vqh1]h]VT,ajw&fvQzx%_gvZ\\(XyWvv$rpq{n&Pn8gWrfl(gQ[x`+rl]mFsbje_)Zod`3c^huV(uXP\\c2QksUg9usc`%|mnph9st]u`%Wu[tk.ZiauQ,Vesdd$swiTl1kpopl.ufs_p)p^`so2tY]cQ2svc\\d8zWlUT&nwutp7m^3rY\\\\r5[m^oj/]Yzkh1ainyx%smbSw2d|Vuf0ugurn.{[Sx'Y`^$d]Y\\P&SV{\\8soncU0ZQkY{/]c[qc+QX^zl)wfx\\\\)Pmj{$ql]bT8TqVTl/aPi{g8pWmx(|Vqol.`QWyt8d]nvr1tfnzp.zYjs^2olucb,zX[co1Sbbqn.^fwQLlRSQo9{ixlR0vq{YU)`iWqCm[zkh1g|RhX1genub+xZzg/PRtpCZ`lhV&gPkYu$Yin`j9o]jfd5pto^i$XaWih%jevd],utvZt,[|u_e4irQ]g%YtUbt3jkX`Z)Psq]w&\\wfZ%TszRS$To[Zf$]Wla`(Tce|m%aSzZX-TQ[`{/zrynp)yw_aW:tRQml$_n[Xd9jndTU1Zgiwt(vq|fe.lWXvx,dibjc/YpVxx%RwXkd$`Rpgd4zXzkh1\\[lxW7Zuj^P/`^SXT4Zixnk&QTyee$$pVVSf.RjsTu.\\b^pu)TepUv(_`yZd+WaqeT,[1cd^ey%tPtPT&cwkui+[faq+axQrh%j{kTu0b|foi1fhp\\e-{xZo+pcvlT+b\\`bd)\\ru\\|2eVsrZ)i___[5u{]bd,{blqg/kifWm&aRgw]7lkZQy+nozgv&z[glT(ado[m8f`tjd.|k_XP.mYXwQ,QW_ic)lX_Uf&cmk{z&fcSv]-VXP`\\&ZeVqf4r``mIqsYkh1_ci`\\:t]d`3n\\R${we_\\,$hjglh8twYut(ZqfUg2V\\Se|$puRyt(SkrRf$urlVy3efQ\\Li]QQ$s9yuzcu4RgRyt9kbeYT:hpujt2`rQX'iacp7d{ae3lTP[-]rdnl)_baoe(tQqiy&`oRzx'h]ch|%]kamt7y|hV)crwdd$Ztkxp+V*uQy\\P)xvrqq(y\\\\X+pSqsn8^bha3f{Rml$YU)sr{Zp'pnapx2xogZX9YuPgc4pPa^%T[U]q.Sj^tE|g|^7pgPk$YP\\zS7^mqXi'zbmvf'U]gsy%sapss.XYugz+yue[\\$e`\\j7Wusmh9RaV'roy_w(^koQw&rmwWu.gVipl.pauPP&r]vcz1VtQlh1oRg_Y+rh^ol.e]nlR&RoSsf'WTu_v$rpW\\l+W\\[S_$Pbfxx9ov^T`%kXsUP/YX3pqw\\q+j\\rsZ'gyPYm,[Yri*okrv\\(QiT|9a|u\\V0ez]SP1cb{ZDthrVT(^|Pxq1el[pi7tqTyt.QfVYT&Yt`ul.cR{xT,Tjz[\\:wxq(p]vjd2u^Paj7Z^bSZ:^yyhh${{kwf(PX\\g-y{yd7w%|]zXX%RqbV(e`l_i%q]bzS+UegRb8roob*jRyl|,zx`oR%gpiYd)PYlVU*|i\\Qy%k[PqX)lwZxr'yey%bXVPx&etedp8nUr\\Y-Rim_P/gywQd1h^nPDPv\\hq1m|^Yw3ynlSk)yssrz*Yml_+uquSk%o]Zau3pnq`KatRrT-kPsYX1xpYsr(gkr]S$QbqxT*`psfZ2pQiSX-`fX_c7{dx]b(m{PvR)TSskx7h[xkT&blysl&n{xfW7|&jZmYT8jWjUT-cm`pp%Ysxyt8SaUa\\*SV{b5YstXf$WeoqR'US\\ro8Rqyft(UdzRu4gzUkq+P][cj.mc(RQ[a\\:zaU_Z:|`PY%T[3b.hmWYX%ohksEivaqe$`W[hb(Z_exu8tpteMfzX{z)frcjh+{kXvc/PZksd$hg{jj$^o]_]6[Yonw9aUipg$ybZX+wrgdT8rw`Qv4X]W\\T,\\rttP,idcsl-[PR]\\&[Zq]\\)|wbpT-UauXm8[zd`3{kyqDlhms\\$hiinT0tpXsU/n__sd1`lvtR/nogPZ&k|lgz1s_RQg$dbRWj5RmmV$WS[nY$gquR{(|_k]|3ksgXl5gxS{o&b{_]m.]kaiLguwgc&RwCVVRUm7iYgmz9WrZ[u%karTq)TvqYNV_QpX&wTvdu&ed{cs4[hnh;{q^yh9Xdtpb/xldth$qzQWm$[rjid7bcpcy)ayjz_7g[\\q3dymak.jmUiW*liQg^)fsySf.yxiur-YWmPt.evsfd&SZpPe&jn|qz.V_Qdl/aek_^$zk_pd$iu[UT&]nqwu(]lUql6YixSP'f:Z_7^[7z\\dhy3]UtZe1`ih]_8scskQ8]P|tt(qnm|\\0oyYdX)X^rxz'|p^qu-pmTeq1lz_kd8kjzj;U\\[T,v[k{j)elrrp+ffm_y%]yho+Po^S`9R[3[|]xt0VY3d_c^9md]xt.SQ_z`+vheZX)`npvt(jZmVp.s\\nRP+uYYxd-\\s^ui9rahj|0luWdk8anrQq-rkRcw+ps\\]u$_kUYX&f{_mIplRb[*bP]{p)cVgyr.^ZTt{2yUUkDQ[wpCfXZt^2nTPgU,R{Z^p)VTxts/\\iapp.S_Tt].ucZ_=uP`Sx(q]m`Q:ikwSj2koha[$[j|Y{/QYbiw.mvt{X:`m|pC\\q^^p8fsxYX7yrQvW,]p%[]vho8XeWZ{%{Xzu|7eTvZs/wW`SIT|ibl)pfj{u(|_nv{0UqrVx4ke`^n,adgug2YitTT&eZu[IVmdRU*cZ_sv%m`wh0ofVtd1yoQUz(ubdZe$\\zWqo&uQbx`']Q[h{(aRwd_4^wvSp.[nZx]-u{a[R2URmof/q[sZ`)qpkxY%VSzST$hU|W6\\ZZ{x/o[dXm*_ul|z'SSt{GY^^Wg'ipj[y(volj]*Rmw[b+Uzptv%loR&{Vjc|$t[spY%^UkmU.WPfka)q\\\\xv5{ncoz3k{fok1xXek@pjy]Q/n`{Ww)k|mmo2hTsSX(iWx`\\6gTzp`+tjPPb6tZZ[e4ilrrp+Ujph_2{hmzb'U[hS^)Womn<Sfb?mybRT&ekQbGobqt\\7Pnw|d.rR'cmq^m0ZolzW,rqjYT$`rsgy6]\\gWGUtmYOQatzl.hjxTT&qylfy+aXu:t|p:oYVWT0zZ{_h/ZQlup9f\\QQ$|]/kS\\vt(|\\ja\\:y\\eYT:][wb5qijca,dqjed&TpkWT2[zz`\\:te7lbkX+zPsRT8mf3$VifT'[oRPDdrUon$Wccca,Vqwcx4hPcbz(PbdpX(ar|`v'{kdfn1z\\tpu%im\\xc%hwwqp%eZi__(SsYdj+wimuz0\\`gpT2q|cf(tmv^^%{_ybV'WsZeo8rWZS<PuSRQ'WwUXP-{o^dV:d\\koa9[`ye].fmS|s)Ry{h:YyRYV4pozrp'nmb_V$c`t^i2PsgZy)oQRhf.ye_T'flYSe.XtUxp)nm|bp%miWV)Rnn[Z)\\\\y|r-[wQ{v4X\\bxr&yR`{n.YRjxk5RSXxz&{vgQ_6]vWa%R^qW{'for[n.UTgSc8piRdU&lfca|4ibW4qyp[8hba[y'nVgUi2[vefn.razpCX_e[*x[fih$mUgQg1WZP[X9|Vqjb9w]\\n{2XzjTi+QZoR{%UkkE^wh;Yrgu]&a]T:tsypl.fX\\wu(xv{av&ZY%v[gk^%Zc[mu(|oguY)VX]qp${bPmk8sleyh-wjpYY%_ST^u%a|rvb1WbeR{)RiwVW.vQRYW1sZza{/PrVUj3y|dXb*ik|dY)n_Wk3roW,Wqc%Pb^Th2cbTo,Rihxt7_]`Qw0q]bds)ZZjSn)Qloox4yjStp+xyXhv8fipTn'Y[bUn+hzxS+_byrn1i|XTu.PRX{b8dSSsh1][oYS7Xeqmz/nm_kf/ugPkP/m[yZDoV{tU0nRul]&Re{dg.ZRyjm+eVz`|%P]xUQ*TVWlb/migdy(Xtl]m4udXsr$VmRyt(W`kQy(YwVe`1tv|hU'jtZ[e.",
  ]),
  leaves: /* @__PURE__ */ unpackList([
    'float',
    'spqks.aj^og.Uzolr.RaQaf.lYbXs.^h|ze.wRQ`r.vwPpf.uhYnr.YVste.]d\\ur.Qafwd.QP`kr.Vz[xd.Zgbat.VQVrf.UfW{s.pc{Uf.|Th{s.ngqre.uk]`s.fu{ud.vgdcv.^c\\lf.illyr.ycnsd.Qx\\js.gYlsd.SscSt.SpQsd.V_ams.pfq`d.Tw^mt.vtsTf.qm{ot.v_Tke.roytr.{ii[c.`eapr.yVjSc.|qPst.\\q\\We.pomxv.gvqaf.q]jjt.YcbRe.lrj^t.\\P]dd.Uii]t.uYltc.fuwjt.{u{{c.]_Vnr.Vsw\\e.oe{ut.R_gde.jx|as.vWl{c.Ztx|t.ijyud.v\\`os.]m[[c.rY[lt.eedhe.ZmXot.VT{hd.o\\sxt.mQRkd.vU[xt.hy_id.ZY|]t.wlalc.ngPjs.SeZ[b.oRjyt.Qhz_e.wRPxu.npo]e.`Rhqs.Uqvub.WVodt.rd[_c.uz^ps.Wx^Vb.[sYVu.\\en{c.owRXt.cTjnb.em^zx.VjQZf.i\\wPv.^Siqd.[oTTv.yS`wd.w`\\at.VWqZc.`kept.rrygc.rWTwt.heetc.a_peu.RhnWd.ifyjv.|j{ae.scXUu.v`^Wd.QZhfu.Vc`fd.Qu[ps.]qt[b.j|tWu.miQyc.dPzqu.TRbid.pQipt.^p|jc.pq`|u.zgiRe.fsvhu.egrrc._ogot.]tmRc.Z{dPu.tbhbc._vsou.rPgkc.dYypt.bo]ob.pYr|s.xy`sa.tfZ]{.rr[ue.qzoQw.]Z\\ld.c{vsw.Vz[ee.dspxu.dnvdc.QZbvu.dTrvc.gQiQv.[Uskc.aWYiv.\\ib\\d.iYyXs.]sjq`.gnYVt.eiwjd.bXVsu.wvknc.zgUau.UU|{b.l]mWw.v|Xid.lr_ru.[eZTc.c]xqu.r[cTc._|rfw.zQaRe.Rntjt.SkwXb.Rq\\xu.]bjSc.iZTox.tTe_e.\\\\X\\v.T|w{c.wjkxt.e_ubb.gS_ju.g_{tb.W]d[u.m]`mb.^TjSu.RYYgb.h]p{v.oTpfd.ZzRlv.[[WVd.jcb|u.Yjncc.ZUSxt.iou^b._sPmw.^nUQe.mVrmt.aQpab.rYiZv.km\\rc.ryYku.`ioab.wzrYv.b[W^c.katUw._kx|c.msf]u.{mk`b.wusRw.vXYuc.dobju.qopob.xXWcv.lXTyd.qruvv.Tpmqc.wqXTv.fobYc.vkxju.sqnwb.]QRPv.zsuPc.xb`Zv.Wpw\\c.]vh|u.vnWQc.x`xvt.luiab.[oXvt.]|cWb.yZ^Vy.[ggSe.hVjeu.kQVYb.TPQ{v.wYw_c.sZ_Sw.]tdsc.Zknot.nVUka.`|yQv.USvwb.iRdfu.m`Wkb.osd|v.nVkwc.efypt.tw|ia.fQwtx.k[\\Ze.fovuv.]vbRd.dm`^w.Vrkjd.v|Vbv._yRTc.seXku.tfjUb.jdh^v.smYSc.^Qkfv._uQzb._iP^t.ZvZXa.Tgeuw.dvzqd.XV{hw.xckid.n|VXv.o]Zmd.Yroxv.{XQPc.brhTv.nbdcb.QvgWw.v\\{sc.bYodv.rj^Vc.ZYVVw.|lZvc.jk]nv._tifc.rt]Xw.avcxc.v`]Qv.suXyb.^Xt\\t.zVhZa.',
  ]),
  features: /* @__PURE__ */ unpackList([
    'whole',
    "##)-##+'##/)#%')#%))#%)1#+))#9)+#;3+#?+)%#-)%%''%))%%1++%;''%=+%%?+)%E)''#')'%''''+/')++'1'%'9')'E)')#'')%1))1'%)1'+)G''+#')+)'%+/'%+/'-+1-'+3+)+G''-#''-)++-/'--5''-7''/)++/++)/-')/-'-/-+)//+'//++/G%'/M'%1#)11+')15-%1M'%3#%+3-''3-)'3E)%3G%'5#-)5''/5-%%59%%5C%%5C'%5E%%5G%%7-%'7-))71%-73%%75%%77%%77%'7?))7A%%7A'%7C%%7C'%7E%%7M%%9)''9-%'9-))9-+/9/%%91''93%'97%%97%'9A%%9E%%9G%%;#'';%'-;'+%;)%);1)+;7)';9%%;;)';?+);E%%;M'%=/'-=1)-=9)'=E''=E)'=G%'=G''?#''?%%)?')'?1'%?='%?=))?E''A#''A#')A+)'A+)/A/)'A9)+A=)'AE''AE)'C%')C)'+C/%%CC''E%''E%'-E;''G#''",
  ]),
  defaults,
};

export default model;
