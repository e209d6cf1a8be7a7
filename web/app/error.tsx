"use client";

export { Crash as default } from "../frame/crash.tsx";
