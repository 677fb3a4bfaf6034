package com.example.orders;

import com.example.common.Escapes;

final class Links {
  private Links() {}

  static String segment(String text) {
    return Escapes.segment(text);
  }
}
