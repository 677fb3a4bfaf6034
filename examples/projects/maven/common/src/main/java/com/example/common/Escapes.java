package com.example.common;

import com.google.common.net.UrlEscapers;

/** The escaping that all of the shop's services share. */
public final class Escapes {
  private Escapes() {}

  /** Escapes one segment of a path. */
  public static String segment(String text) {
    return UrlEscapers.urlFormParameterEscaper().escape(text);
  }
}
